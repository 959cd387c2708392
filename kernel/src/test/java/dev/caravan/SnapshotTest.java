package dev.caravan;

import static dev.caravan.EndMode.LOOP;
import static dev.caravan.EndMode.PING_PONG;
import static dev.caravan.EndMode.STOP;
import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Fixtures.line;
import static dev.caravan.Fixtures.mixedCrowd;
import static dev.caravan.Fixtures.positions;
import static dev.caravan.Fixtures.refused;
import static dev.caravan.Fixtures.run;
import static dev.caravan.Fixtures.slot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
    private final List<Track> tracks = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aRestoredCrowdGoesOnAsTheOriginalDoes(int dimensions) {
        Followers original = mixedCrowd(7, dimensions, 400, tracks);
        long gone = original.handleAt(17);
        original.remove(gone);
        original.advance(1.5f);
        byte[] saved = original.save(tracks);
        Followers restored = Followers.restore(saved, tracks);
        assertArrayEquals(saved, restored.save(tracks));
        assertFalse(restored.contains(gone));
        assertEquals(original.add(tracks.get(0), 0, 1, LOOP), restored.add(tracks.get(0), 0, 1, LOOP));
        List<String> expected = run(original, original.recordEvents(9999, EventKind.values()), 1, 2);
        assertEquals(expected, run(restored, restored.recordEvents(9999, EventKind.values()), 1, 2));
        float[][] before = positions(original, dimensions);
        for (int axis = 0; axis < 3; axis++) {
            assertArrayEquals(before[axis], positions(restored, dimensions)[axis], 1e-4f);
        }
    }

    /** Written from the documented layout, not by the kernel: stored crowds must open in every later release. */
    private static ByteBuffer versionOne() {
        ByteBuffer out =
                ByteBuffer.allocate(90).put(HexFormat.of().parseHex("4352564E")).putInt(1);
        out.putShort((short) 2)
                .putShort((short) 0)
                .putInt(1)
                .putInt(1)
                .putInt(1)
                .putDouble(10);
        out.putLong(3L << 28 | 1).putLong(2L << 28).putInt(0).put((byte) 2).put((byte) 1);
        return out.putDouble(4)
                .putDouble(-2)
                .putFloat(0.5f)
                .putFloat(0)
                .putFloat(0)
                .putFloat(3);
    }

    private static byte[] sealed(ByteBuffer bytes) {
        byte[] all = new byte[90];
        bytes.get(0, all);
        CRC32 crc = new CRC32();
        crc.update(all, 0, 86);
        ByteBuffer.wrap(all).putInt(86, (int) crc.getValue());
        return all;
    }

    @Test
    void readsFormatVersionOne() {
        Followers crowd = Followers.restore(sealed(versionOne()), List.of(line(10)));
        crowd.advance(1);
        assertEquals(3L << 28 | 1, crowd.handleAt(0));
        assertEquals(PING_PONG, crowd.endMode(crowd.handleAt(0)));
        assertArrayEquals(new double[] {3, 3, 0}, slot(positions(crowd, 2), 0), 1e-6);
        assertEquals(2L << 28, crowd.add(line(1), 0, 0, STOP));
    }

    @Test
    void damageIsRefused() {
        List<Track> one = List.of(line(10));
        byte[] good = sealed(versionOne());
        for (int i = 0; i < good.length; i++) {
            byte[] flipped = good.clone();
            flipped[i] ^= 0x10;
            byte[] cut = Arrays.copyOf(good, i);
            refused("cannot restore", () -> Followers.restore(flipped, one));
            refused("cannot restore", () -> Followers.restore(cut, one));
        }
        refused("version is 2", () -> Followers.restore(sealed(versionOne().putInt(4, 2)), one));
        refused("counts", () -> Followers.restore(sealed(versionOne().putInt(16, 1 << 30)), one));
        refused("twice", () -> Followers.restore(sealed(versionOne().putLong(40, 2L << 28 | 1)), one));
        refused("slot 0", () -> Followers.restore(sealed(versionOne().putDouble(54, 11)), one));
        refused("was 10.0 long", () -> Followers.restore(good, List.of(line(11))));
        refused("not in the list", () -> Followers.restore(good, one).save(List.of()));
    }
}
