package dev.caravan.internal.save;

import dev.caravan.internal.math.Checks;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/** What every format has around its content: four letters and a version before it, and a checksum after. */
final class Envelope {
    private static final int HEADER_BYTES = 8;
    private static final int CHECKSUM_BYTES = 4;
    private static final int MOST_BYTES = Integer.MAX_VALUE - 8;
    static final int BYTES = HEADER_BYTES + CHECKSUM_BYTES;

    private final String what;
    private final int magic;
    private final int version;

    /** @param version the latest; all from 1 on are read */
    Envelope(String what, int magic, int version) {
        this.what = what;
        this.magic = magic;
        this.version = version;
    }

    static IllegalArgumentException wrongCounts(byte[] bytes) {
        return new IllegalArgumentException("its counts do not match its size of " + bytes.length + " bytes");
    }

    /** Checks that the content has been read to its end. */
    static void close(ByteBuffer in, byte[] bytes) {
        if (in.remaining() != CHECKSUM_BYTES) {
            throw wrongCounts(bytes);
        }
    }

    /** The bytes of a content in this envelope, in the latest version. */
    byte[] write(long leastBytes, Content content) {
        Checks.between("the size of " + what + " in bytes", leastBytes, 0, MOST_BYTES);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream((int) leastBytes) {
            @Override
            public synchronized void write(byte[] more, int offset, int length) {
                Checks.between("the size of " + what + " in bytes", (long) count + length, 0, MOST_BYTES);
                super.write(more, offset, length);
            }
        };
        CheckedOutputStream checked = new CheckedOutputStream(bytes, new CRC32());
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(checked));
        try {
            out.writeInt(magic);
            out.writeInt(version);
            content.write(out);
            out.flush();
            out.writeInt((int) checked.getChecksum().getValue());
            out.flush();
        } catch (IOException e) {
            throw new AssertionError("an array cannot fail to be written", e);
        }
        return bytes.toByteArray();
    }

    /** Checks all of the envelope, leaves the buffer at the content, and returns the version. */
    int open(ByteBuffer in, byte[] bytes) {
        if (bytes.length < BYTES || in.getInt() != magic) {
            throw new IllegalArgumentException("these " + bytes.length + " bytes are not " + what);
        }
        int found = in.getInt();
        if (found < 1 || found > version) {
            throw new IllegalArgumentException("its format version is " + found + ", but this release reads "
                    + (version == 1 ? "" : "1 to ") + version);
        }
        if (in.getInt(bytes.length - CHECKSUM_BYTES) != checksum(bytes)) {
            throw new IllegalArgumentException("the checksum is wrong, so the data is damaged or cut short");
        }
        return found;
    }

    private static int checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length - CHECKSUM_BYTES);
        return (int) crc.getValue();
    }

    interface Content {
        void write(DataOutputStream out) throws IOException;
    }
}
