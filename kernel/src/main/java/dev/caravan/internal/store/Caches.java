package dev.caravan.internal.store;

import static dev.caravan.internal.loops.Scratch.TANGENT_X;
import static dev.caravan.internal.loops.Scratch.U;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.track.Channel;
import dev.caravan.internal.track.RowTable;
import dev.caravan.internal.track.TrackData;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All that a block keeps only to be quick. Any of it can be worked out again from the followers' tracks and distances. */
public final class Caches {
    /** The number under which the roll of 3D tracks is read, like one more channel. */
    public static final int ROLL = TrackData.CHANNELS;

    /** The number under which the followers' steps are cached. */
    public static final int STEPS = -1;

    public final RowCache steps;

    /** Each follower's u on its step. */
    public final KeptColumns progress = new KeptColumns(U, 1);

    public final KeptColumns tangents;

    /** The watch for landmarks, which only a crowd that records events has. */
    public @Nullable LandmarkWatch watch;

    /** The channels that have been read, and their numbers. */
    private RowCache[] channels = {};

    private int[] numbers = {};

    /** So many followers' copies are of tracks that they no longer have, and are forgotten before the next use. */
    private int outdated;

    Caches(int dimensions) {
        steps = new RowCache(4 * dimensions);
        tangents = new KeptColumns(TANGENT_X, dimensions);
    }

    /** The table of a track that a cache copies from. */
    public static RowTable table(TrackData track, int number) {
        if (number == STEPS) {
            return track.rows;
        }
        Channel channel = number == ROLL ? track.up.roll : track.channel(number);
        return channel == null ? Channel.ZERO : channel.rows;
    }

    /** The cache of the steps, the roll or a channel. */
    public RowCache rows(int number) {
        if (outdated > 0) {
            steps.forgetFirst(outdated);
            for (RowCache channel : channels) {
                channel.forgetFirst(outdated);
            }
            outdated = 0;
        }
        return number == STEPS ? steps : channel(number);
    }

    /** Forgets the kept columns, because some follower is about to move. */
    public void forgetKept() {
        progress.forget();
        tangents.forget();
    }

    /** A follower has another track, or is gone. */
    void forgetTrack(int i) {
        steps.forget(i);
        for (RowCache channel : channels) {
            channel.forget(i);
        }
    }

    /** A follower has been put somewhere. */
    void forgetPlace(int i) {
        forgetKept();
        if (watch != null) {
            Bits.set(watch.due, i);
        }
    }

    /** Forgets the caches of the first followers. This only takes a note, because a snapshot is seldom read. */
    void forgetFirst(int count) {
        outdated = Math.max(outdated, count);
        forgetKept();
        if (watch != null) {
            Arrays.fill(watch.due, -1);
        }
    }

    /** Takes over another block's copies of steps. */
    void copySteps(Caches other) {
        rows(STEPS).copyFrom(other.rows(STEPS));
    }

    private RowCache channel(int number) {
        int k = 0;
        while (k < numbers.length && numbers[k] != number) {
            k++;
        }
        if (k == numbers.length) {
            numbers = Arrays.copyOf(numbers, k + 1);
            channels = Arrays.copyOf(channels, k + 1);
            numbers[k] = number;
            channels[k] = new RowCache(Channel.VALUES);
        }
        return channels[k];
    }
}
