package dev.caravan.internal.save;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** What every format has around its content: four letters and a version before it, and a checksum after. */
final class Envelope {
    private static final int HEADER_BYTES = 8;
    private static final int CHECKSUM_BYTES = 4;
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

    static byte[] seal(Sink out) {
        out.room(CHECKSUM_BYTES).putInt(0);
        byte[] bytes = out.bytes();
        return ByteBuffer.wrap(bytes)
                .putInt(bytes.length - CHECKSUM_BYTES, checksum(bytes))
                .array();
    }

    Sink begin(long contentBytes) {
        Sink out = new Sink(BYTES + contentBytes);
        out.room(HEADER_BYTES).putInt(magic).putInt(version);
        return out;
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
}
