package dev.caravan.bench.base;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A failure that the user can act on. Its message names the cause and the place, and is all that they are shown. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Problem(String message) {
        super(message);
    }

    public Problem(String message, Throwable cause) {
        super(message, cause);
    }

    /** The problem of an action that failed, such as "read level.csv". */
    public static Problem cannot(String action, IOException cause) {
        String reason = String.valueOf(cause.getMessage());
        if (cause instanceof NoSuchFileException) {
            reason = "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied";
        } else if (cause instanceof FileSystemException other && other.getReason() != null) {
            reason = other.getReason();
        }
        return new Problem("cannot " + action + ": " + reason, cause);
    }

    public static void require(boolean condition, String message) {
        if (!condition) {
            throw new Problem(message);
        }
    }
}
