package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.ChannelLoops.END;
import static dev.caravan.internal.loops.ChannelLoops.SLOPE;
import static dev.caravan.internal.loops.ChannelLoops.START;
import static dev.caravan.internal.loops.ChannelLoops.VALUE;
import static dev.caravan.internal.loops.Scratch.OUT_X;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.ChannelLoops;
import dev.caravan.internal.loops.Loops;
import dev.caravan.internal.loops.PlainLoops;
import dev.caravan.internal.track.Channel;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Each follower's copy of the line that a channel follows where it is, for one block. As with the cubics, nothing is
 * gathered but for those that have left theirs. A value depends only on the track, the step and u, never on past reads.
 */
final class ChannelLines {
    /** Beyond any u. */
    private static final float EVERYWHERE = 4;

    final int number;
    /** The block's other channels. */
    final @Nullable ChannelLines next;
    /** A bit for each follower that may be in another step. */
    final long[] stale = new long[Bits.WORDS];

    private final float[] lines = new float[ChannelLoops.LENGTH];

    ChannelLines(int number, @Nullable ChannelLines next) {
        this.number = number;
        this.next = next;
        Arrays.fill(stale, -1);
    }

    /** Leaves the values in the first component of scratch. */
    void read(Loops loops, Block block, float[] s, long[] words) {
        ChannelLoops.read(loops, block.floats, lines, block.count, s, words);
        for (int word = 0; word < Bits.WORDS; word++) {
            words[word] |= stale[word];
            stale[word] = 0;
        }
        Bits.keepFirst(words, block.count);
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits) & Block.MASK;
                s[OUT_X + i] = fetch(block, i);
            }
        }
    }

    private float fetch(Block block, int i) {
        Channel channel = block.track(i).channel(number);
        int state = block.state(i);
        if (channel == null || (state & State.PARKED) != 0) {
            return keep(i, -EVERYWHERE, EVERYWHERE, channel == null ? 0 : exact(channel, block, i), 0);
        }
        float u = PlainLoops.progress(block.floats, i);
        float[] table = channel.lines;
        int at = channel.line(state & State.STEP, u);
        float start = table[at + Channel.START];
        float slope = table[at + Channel.SLOPE];
        if (!(Math.abs(slope) <= Float.MAX_VALUE)) {
            return keep(i, 0, 0, exact(channel, block, i), 0); // No u is on this line, so it asks again.
        }
        return keep(i, start, table[at + Channel.END], table[at + Channel.VALUE], slope) + slope * (u - start);
    }

    private static float exact(Channel channel, Block block, int i) {
        return (float) channel.at(block.distance(i)) + 0f;
    }

    private float keep(int i, float start, float end, float value, float slope) {
        lines[SLOPE + i] = slope;
        lines[START + i] = start;
        lines[END + i] = end;
        lines[VALUE + i] = value;
        return value;
    }
}
