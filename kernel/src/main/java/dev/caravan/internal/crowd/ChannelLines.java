package dev.caravan.internal.crowd;

import static dev.caravan.internal.loops.ChannelLoops.END;
import static dev.caravan.internal.loops.ChannelLoops.SLOPE;
import static dev.caravan.internal.loops.ChannelLoops.START;
import static dev.caravan.internal.loops.ChannelLoops.VALUE;
import static dev.caravan.internal.loops.Scratch.OUT_X;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.loops.ChannelLoops;
import dev.caravan.internal.loops.Columns;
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

    private static final float[] NO_LINES = {};

    final int number;
    /** The block's other channels. */
    final @Nullable ChannelLines next;
    /** A bit for each follower that may be anywhere, and for each that has only gone on to another step. */
    private final long[] stale = new long[Bits.WORDS];

    final long[] crossed = new long[Bits.WORDS];

    /** Each follower's {@link Channel#table}; empty if it is stale or parked, or its track has no such channel. */
    private final float[][] tables = new float[Columns.SIZE][];

    private final float[] lines = new float[ChannelLoops.LENGTH];

    ChannelLines(int number, @Nullable ChannelLines next) {
        this.number = number;
        this.next = next;
        Arrays.fill(stale, -1);
        Arrays.fill(tables, NO_LINES);
    }

    /** Leaves the values in the first component of scratch. */
    void read(Loops loops, Block block, float[] s, long[] words) {
        enterSteps(block);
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

    /** Most who cross are on their new step's first line. The others find that they are off it. */
    private void enterSteps(Block block) {
        Bits.keepFirst(crossed, block.count);
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = crossed[word] & ~stale[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits) & Block.MASK;
                float[] table = tables[i];
                int at = block.step(i) * Channel.HEAD;
                if (at < table.length) {
                    float slope = table[at + Channel.SLOPE];
                    keep(i, table[at + Channel.START], table[at + Channel.END], table[at + Channel.VALUE], slope);
                }
            }
            crossed[word] = 0;
        }
    }

    /** The follower may be anywhere, or gone. */
    void forget(int i) {
        tables[i] = NO_LINES;
        Bits.set(stale, i);
    }

    private float fetch(Block block, int i) {
        if (tables[i] == NO_LINES) {
            Channel channel = block.track(i).channel(number);
            if (channel == null || block.has(i, State.PARKED)) {
                return keep(i, -EVERYWHERE, EVERYWHERE, exact(block, i), 0);
            }
            tables[i] = channel.table;
        }
        float u = PlainLoops.progress(block.floats, i);
        float[] table = tables[i];
        int at = Channel.line(table, block.step(i), u);
        float start = table[at + Channel.START];
        float slope = table[at + Channel.SLOPE];
        if (!(Math.abs(slope) <= Float.MAX_VALUE)) {
            return keep(i, 0, 0, exact(block, i), 0); // No u is on this line, so it asks again.
        }
        return keep(i, start, table[at + Channel.END], table[at + Channel.VALUE], slope) + slope * (u - start);
    }

    private float exact(Block block, int i) {
        Channel channel = block.track(i).channel(number);
        return channel == null ? 0 : (float) channel.at(block.distance(i)) + 0f;
    }

    private float keep(int i, float start, float end, float value, float slope) {
        lines[SLOPE + i] = slope;
        lines[START + i] = start;
        lines[END + i] = end;
        lines[VALUE + i] = value;
        return value;
    }
}
