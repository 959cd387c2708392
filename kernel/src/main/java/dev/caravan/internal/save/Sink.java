package dev.caravan.internal.save;

import dev.caravan.internal.math.Checks;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Bytes that are being written, big-endian, to a buffer that grows. */
final class Sink {
    private static final int MOST_BYTES = Integer.MAX_VALUE - 8;

    private ByteBuffer buffer;

    Sink(long expected) {
        buffer = ByteBuffer.allocate((int) Math.min(expected, MOST_BYTES));
    }

    /** The buffer, with room for this many more bytes. */
    ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            long needed = (long) buffer.position() + bytes;
            Checks.between("the size in bytes", needed, 0, MOST_BYTES);
            buffer = ByteBuffer.allocate((int) Math.min(needed + needed / 2, MOST_BYTES))
                    .put(buffer.array(), 0, buffer.position());
        }
        return buffer;
    }

    byte[] bytes() {
        return buffer.hasRemaining() ? Arrays.copyOf(buffer.array(), buffer.position()) : buffer.array();
    }
}
