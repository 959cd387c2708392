package dev.caravan.bench.base;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Reads text, and writes files whole or not at all. */
public final class Disk {
    private Disk() {}

    public static String readText(Path file) {
        try {
            return decode(Files.readAllBytes(file));
        } catch (IOException e) {
            throw Problem.cannot("read " + file, e);
        }
    }

    /** UTF-8, unless a byte-order mark says otherwise. */
    public static String decode(byte[] bytes) throws IOException {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            int mark = in.hasBOM() ? in.getBOM().length() : 0;
            return new String(
                    bytes,
                    mark,
                    bytes.length - mark,
                    in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : StandardCharsets.UTF_8);
        }
    }

    /** Fails now, not after minutes of measuring. */
    public static void checkWritable(@Nullable Path file) {
        if (file != null) {
            Path folder = file.toAbsolutePath().getParent();
            Problem.require(!Files.isDirectory(file), "cannot write " + file + ": it is a folder");
            Problem.require(
                    folder != null && Files.isDirectory(folder),
                    "cannot write " + file + ": its folder does not exist");
        }
    }

    public static void checkDistinct(Path input, @Nullable Path output) {
        try {
            Problem.require(
                    output == null || !Files.exists(input) || !Files.exists(output) || !Files.isSameFile(input, output),
                    "cannot write " + output + ": it is also being read");
        } catch (IOException e) {
            throw Problem.cannot("write " + output, e);
        }
    }

    public static void createFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw Problem.cannot("create the folder " + folder, e);
        }
    }

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes));
    }

    /** Writes beside the file and then renames, so the old one stays until the new one is complete. */
    public static void write(Path file, Content content) {
        checkWritable(file);
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                stream(file, content); // A device or a pipe must not be replaced.
                return;
            }
            Path target = Files.exists(file) ? file.toRealPath() : file;
            Path partial = target.resolveSibling(
                    "." + target.getFileName() + "." + ProcessHandle.current().pid() + ".part");
            partial.toFile().deleteOnExit();
            try {
                stream(partial, content);
                Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw Problem.cannot("write " + file, e);
        }
    }

    private static void stream(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            content.writeTo(out);
        }
    }

    /** The bytes of a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }
}
