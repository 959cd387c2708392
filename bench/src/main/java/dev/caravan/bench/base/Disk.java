package dev.caravan.bench.base;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Reads text, and writes files whole or not at all. */
public final class Disk {
    private static final int MOST_LINKS = 40;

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
                    output == null
                            || !Files.exists(input)
                            || !Files.exists(output)
                            || (Streams.isStream(output) && !Files.isRegularFile(output))
                            || !Files.isSameFile(input, output),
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

    /** Writes beside the file and then renames, so the old one stays until the new one is complete. {@link Streams} are written straight. */
    public static void write(Path file, Content content) {
        checkWritable(file);
        try {
            if (Streams.isStream(file)) {
                stream(Streams.open(file), content);
            } else {
                replace(followLinks(file), content);
            }
        } catch (IOException e) {
            if (!Streams.isPipe(file)) {
                throw Problem.cannot("write " + file, e);
            }
        }
    }

    private static void replace(Path target, Content content) throws IOException {
        boolean unix = Files.exists(target)
                && target.getFileSystem().supportedFileAttributeViews().contains("unix");
        Path partial = target.resolveSibling(".caravan-" + UUID.randomUUID() + ".part");
        partial.toFile().deleteOnExit();
        try {
            try (OutputStream out = Files.newOutputStream(partial, StandardOpenOption.CREATE_NEW)) {
                if (unix) {
                    Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(target));
                }
                stream(out, content);
            }
            if (unix && (int) Files.getAttribute(target, "unix:nlink") > 1) {
                stream(
                        Files.newOutputStream(target),
                        out -> Files.copy(partial, out)); // A rename would part it from its other names.
            } else {
                Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** Follows symbolic links to their end, which may be a file that is not there yet. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            Problem.require(links < MOST_LINKS, "cannot write " + file + ": its links go round in a circle");
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void stream(OutputStream bare, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(bare)) {
            content.writeTo(out);
        }
    }

    /** The bytes of a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }
}
