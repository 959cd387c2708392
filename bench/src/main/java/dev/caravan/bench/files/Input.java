package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/** The bytes of a file, or for - of standard input, unpacked if they are gzip's. */
public final class Input {
    /** The file's name, without its folder or any ending for gzip. */
    final String name;

    final byte[] bytes;

    /** The file's folder; null if it is not known. */
    final @Nullable Path folder;

    Input(String name, byte[] bytes, @Nullable Path folder) throws IOException {
        boolean packed = bytes.length > 1 && bytes[0] == 0x1F && bytes[1] == (byte) 0x8B;
        this.name = name.replaceFirst("(?i)(?<=.)\\.gz$", "");
        this.bytes = packed ? unpacked(bytes) : bytes;
        this.folder = folder;
    }

    /** Gives a file to a reader, and adds the file's name to any failure. */
    public static <T> T read(String file, IOFunction<Input, T> reader) {
        String source = file.equals("-") ? "standard input" : file;
        try {
            return reader.apply(file.equals("-") ? new Input("path", drain(System.in), null) : of(Path.of(file)));
        } catch (IOException e) {
            throw Problem.cannot("read " + source, e);
        } catch (Problem | IllegalArgumentException e) {
            throw new Problem(source + ": " + e.getMessage(), e);
        }
    }

    private static Input of(Path file) throws IOException {
        Limits.check(Files.size(file), Limits.BYTES, "bytes");
        return new Input(
                FilenameUtils.getName(file.toString()),
                Files.isRegularFile(file) ? Files.readAllBytes(file) : drain(Files.newInputStream(file)),
                file.toAbsolutePath().getParent());
    }

    private static byte[] unpacked(byte[] bytes) {
        try {
            return drain(new GZIPInputStream(new ByteArrayInputStream(bytes)));
        } catch (IOException e) {
            throw new Problem("its gzip data is damaged or cut short", e);
        }
    }

    /** Stops at the limit, before the pieces that were read are copied into one array. */
    private static byte[] drain(InputStream stream) throws IOException {
        try (InputStream in = BoundedInputStream.builder()
                .setInputStream(stream)
                .setMaxCount(Limits.BYTES + 1L)
                .setOnMaxCount((most, count) -> Limits.check(count, Limits.BYTES, "bytes"))
                .get()) {
            return in.readAllBytes();
        }
    }
}
