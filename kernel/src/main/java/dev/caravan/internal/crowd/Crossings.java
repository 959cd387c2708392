package dev.caravan.internal.crowd;

import dev.caravan.internal.loops.Columns;
import dev.caravan.internal.track.TrackData;

/**
 * The incremental lookup, for the followers of one block that have left their step. A follower's u says how many steps
 * it has gone if they are all equally long, and that guess is nearly always right. After a wrong guess it walks to its
 * step, and whoever is still left over takes a {@link Travel}.
 */
final class Crossings {
    private final Clock clock;
    private final Travel travel;
    private final int[] slots = new int[Block.SIZE + 8];

    Crossings(Clock clock, Travel travel) {
        this.clock = clock;
        this.travel = travel;
    }

    /** Moves the followers whose bits are set, and the restless ones, and corrects their u. */
    void resolve(Block block, int[] words, float[] u) {
        int left = enter(block, list(words, block.restless, block.count), u);
        if (left == 0) {
            return;
        }
        for (int k = 0; k < left; k++) {
            int i = slots[k];
            int step = State.step(block.state(i));
            u[i] = block.track(i).steps.locate(block.reach(i, clock.now), step, false) - step;
        }
        left = enter(block, left, u);
        for (int k = 0; k < left; k++) {
            int i = slots[k];
            travel.catchUp(block, i);
            u[i] = block.progress(i, clock);
        }
    }

    private int list(int[] words, int[] extra, int count) {
        int listed = 0;
        for (int base = 0; base < count; base += 64) {
            int word = base >> 5;
            long bits = (long) (words[word + 1] | extra[word + 1]) << 32 | ((words[word] | extra[word]) & 0xFFFFFFFFL);
            bits &= -1L >>> Math.max(0, 64 - (count - base));
            int end = listed + Long.bitCount(bits);
            // Eight at a time, wanted or not: one well-guessed branch is cheaper than one for each bit.
            do {
                bits = listFour(listFour(bits, base, listed), base, listed + 4);
                listed += 8;
            } while (bits != 0);
            listed = end;
        }
        return listed;
    }

    private long listFour(long bits, int base, int at) {
        long second = bits & (bits - 1);
        long third = second & (second - 1);
        long fourth = third & (third - 1);
        slots[at + 3] = base + Long.numberOfTrailingZeros(fourth);
        slots[at] = base + Long.numberOfTrailingZeros(bits);
        slots[at + 1] = base + Long.numberOfTrailingZeros(second);
        slots[at + 2] = base + Long.numberOfTrailingZeros(third);
        return fourth & (fourth - 1);
    }

    /**
     * Anchors each listed follower in the step that its u points to, if it lies well inside it. Returns how many do
     * not, and leaves them in the list. This loop is most of a frame's time, so it is one method with its fields in
     * locals: C2 then compiles it by itself and has registers to spare.
     */
    private int enter(Block block, int listed, float[] u) {
        long[] motion = block.motion;
        float[] timing = block.timing;
        float[] x = block.x;
        float[] y = block.y;
        boolean flat = block.axes.length == 2;
        boolean recording = travel.events != null;
        double now = clock.now;
        double rest = clock.rest;
        double maxRate = clock.maxRate;
        float coarse = clock.coarse;
        float fine = clock.fine;
        int left = 0;
        for (int k = 0; k < listed; k++) {
            int i = slots[k];
            long state = motion[2 * i + 1];
            TrackData track = block.track(i);
            double[] starts = track.starts;
            int gone = (int) (u[i] + 64) - 64;
            int step = State.step(state) + gone;
            // Negative if the step does not exist, lies behind the follower, or the follower is parked.
            int unfit = step | (starts.length - 2 - step) | (gone ^ -((int) state & State.BACKWARD)) | (byte) state;
            if (unfit >= 0) {
                double end = starts[step + 1];
                double start = starts[step];
                double velocity = State.velocity(state);
                double distance = Double.longBitsToDouble(motion[2 * i]) + velocity * (now - timing[Columns.SINCE + i]);
                double inverse = 1 / (end - start);
                double rate = velocity * inverse;
                if (distance > start && distance < end && Math.abs(rate) < maxRate) {
                    double anchor = distance - velocity * rest;
                    float entry = (float) ((anchor - start) * inverse);
                    motion[2 * i] = Double.doubleToRawLongBits(anchor);
                    motion[2 * i + 1] = state + ((long) gone << State.STEP_SHIFT);
                    timing[Columns.RATE + i] = (float) rate;
                    timing[Columns.ENTRY + i] = entry;
                    timing[Columns.SINCE + i] = coarse;
                    u[i] = entry + (float) rate * fine;
                    if (flat) {
                        Block.loadCubic(y, i, track.cubics, 8 * step + 4);
                        Block.loadCubic(x, i, track.cubics, 8 * step);
                    } else {
                        block.loadCubics(i, track.cubics, step);
                    }
                    if (recording) {
                        travel.crossed(track, step - gone, step, block.ids[i]);
                    }
                    continue;
                }
            }
            slots[left++] = i;
        }
        return left;
    }
}
