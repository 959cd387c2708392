package dev.caravan.bench.base;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Outputs that are written straight and never replaced: devices, pipes, and this process's own streams under any name. */
public final class Streams {
    public static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");
    private static final Path STANDARD_ERROR = Path.of("/dev/stderr");
    private static final Pattern DESCRIPTOR = Pattern.compile("/(dev|proc/[^/]+)/fd/\\d+");

    // The bits of stat's st_mode that give a file's type.
    private static final int TYPE = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int SOCKET = 0xC000;

    private Streams() {}

    public static boolean isStream(Path file) {
        return Files.exists(file)
                && (!Files.isRegularFile(file)
                        || same(file, STANDARD_OUTPUT)
                        || same(file, STANDARD_ERROR)
                        || DESCRIPTOR
                                .matcher(file.toAbsolutePath().normalize().toString())
                                .matches());
    }

    /** Writing to one fails only once its reader has all that it wants, which is no error. */
    public static boolean isPipe(Path file) {
        try {
            int type = (int) Files.getAttribute(file, "unix:mode") & TYPE;
            return type == PIPE || type == SOCKET;
        } catch (IOException | UnsupportedOperationException noSuchThingHere) {
            return false;
        }
    }

    /** Opening standard output again would lose its place in a log. */
    static OutputStream open(Path file) throws IOException {
        if (same(file, STANDARD_OUTPUT) || same(file, STANDARD_ERROR)) {
            return CloseShieldOutputStream.wrap(
                    new FileOutputStream(same(file, STANDARD_OUTPUT) ? FileDescriptor.out : FileDescriptor.err));
        }
        return Files.newOutputStream(file, StandardOpenOption.APPEND);
    }

    private static boolean same(Path file, Path stream) {
        try {
            return Files.isSameFile(file, stream);
        } catch (IOException notThere) {
            return false;
        }
    }
}
