package dev.caravan;

/**
 * The incremental lookup, for the followers of one block that have left their step. A follower's u says how many steps
 * it has gone if they are all equally long, and that guess is nearly always right. The work is split into short loops
 * without hard branches, so that the processor overlaps the cache misses of many followers. Whoever is left over takes
 * a {@link Journey}.
 */
final class Crossings {
    private final Clock clock;
    private final Journey journey;
    private final int[] slots = new int[Block.SIZE + 8];
    private final int[] steps = new int[Block.SIZE];

    Crossings(Clock clock, Journey journey) {
        this.clock = clock;
        this.journey = journey;
    }

    /** Moves the followers whose bits are set, and the restless ones, and corrects their u. */
    void resolve(Block block, int[] words, float[] u) {
        int listed = list(words, block.restless, block.count);
        guess(block, listed, u);
        listed = enter(block, listed, u);
        for (int k = 0; k < listed; k++) {
            int i = slots[k];
            if (!walk(block, i, u)) {
                journey.catchUp(block, i);
                u[i] = block.progress(i, clock);
            }
        }
    }

    private int list(int[] words, int[] extra, int count) {
        int[] list = slots;
        int listed = 0;
        for (int base = 0; base < count; base += 64) {
            int word = base >> 5;
            long bits = (long) (words[word + 1] | extra[word + 1]) << 32 | ((words[word] | extra[word]) & 0xFFFFFFFFL);
            bits &= -1L >>> Math.max(0, 64 - (count - base));
            int end = listed + Long.bitCount(bits);
            // Eight at a time, wanted or not: one well-guessed branch is cheaper than one for each bit.
            do {
                for (int k = 7; k >= 0; k--) {
                    list[listed + 7 - k] = base + Long.numberOfTrailingZeros(bits);
                    bits &= bits - 1;
                }
                listed += 8;
            } while (bits != 0);
            listed = end;
        }
        return listed;
    }

    /** Loads the cubic of the guessed step. A wrong guess does no harm, because the cubic is then loaded again. */
    private void guess(Block block, int listed, float[] u) {
        for (int k = 0; k < listed; k++) {
            int i = slots[k];
            int step = State.step(block.state(i)) + (int) (u[i] + 64) - 64;
            Track track = block.track(i);
            if (Integer.compareUnsigned(step, track.stepCount) >= 0) {
                step = 0;
            }
            steps[k] = step;
            block.loadCubics(i, track.cubics, step);
        }
    }

    /** Returns how many guesses were wrong, and leaves those followers in the list. */
    private int enter(Block block, int listed, float[] u) {
        int left = 0;
        for (int k = 0; k < listed; k++) {
            int i = slots[k];
            if (!tryStep(block, i, steps[k], u)) {
                slots[left++] = i;
            }
        }
        return left;
    }

    private boolean walk(Block block, int i, float[] u) {
        Track track = block.track(i);
        int step = track.steps.locate(block.reach(i, clock.now), State.step(block.state(i)), false);
        block.loadCubics(i, track.cubics, step);
        return tryStep(block, i, step, u);
    }

    /** Anchors the follower in this step, if it lies well inside it. */
    private boolean tryStep(Block block, int i, int step, float[] u) {
        long state = block.state(i);
        Track track = block.track(i);
        double end = track.starts[step + 1];
        double start = track.starts[step];
        double inverse = 1 / (end - start);
        double distance = block.reach(i, clock.now);
        double velocity = State.velocity(state);
        double rate = velocity * inverse;
        int gone = step - State.step(state);
        if (!(distance > start && distance < end)
                || (state & State.PARKED) != 0
                || (gone ^ -((int) state & State.BACKWARD)) < 0
                || !(Math.abs(rate) < clock.maxRate)) {
            return false;
        }
        double anchor = distance - velocity * clock.rest;
        float entry = (float) ((anchor - start) * inverse);
        block.setMotion(i, anchor, state + ((long) gone << State.STEP_SHIFT), entry, clock.coarse, (float) rate);
        u[i] = entry + (float) rate * clock.fine;
        if (journey.events != null) {
            journey.crossed(track, step - gone, step, block.ids[i]);
        }
        return true;
    }
}
