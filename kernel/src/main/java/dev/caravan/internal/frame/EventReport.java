package dev.caravan.internal.frame;

import static dev.caravan.internal.loops.Columns.SHIFT;

import dev.caravan.internal.loops.Bits;
import dev.caravan.internal.motion.EventBuffer;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.motion.Mover;
import dev.caravan.internal.store.Block;
import dev.caravan.internal.store.LandmarkWatch;
import dev.caravan.internal.store.Slots;
import dev.caravan.internal.track.TrackData;

/** Ends a frame for the followers that a {@link LandmarkWatch} has found due, in the order of their slots, with their events. */
final class EventReport {
    private final Slots slots;
    private final EventBuffer events;
    private final Mover mover = new Mover();
    private final Follower it = new Follower();

    EventReport(Slots slots, EventBuffer events) {
        this.slots = slots;
        this.events = events;
        mover.reportTo(events);
    }

    @SuppressWarnings("NullAway") // The block has just been through a watched frame.
    void report(int number, float seconds) {
        Block block = slots.block(number);
        LandmarkWatch watch = block.caches.watch;
        for (int word = 0; word < Bits.WORDS; word++) {
            for (long bits = watch.due[word] | watch.unmoved[word]; bits != 0; bits &= bits - 1) {
                int i = Bits.lowest(word, bits);
                report(block, watch, i, slots.handleAt((number << SHIFT) + i), seconds);
            }
            watch.due[word] = 0;
            watch.unmoved[word] = 0;
        }
    }

    private void report(Block block, LandmarkWatch watch, int i, long handle, float seconds) {
        double goal = block.distances[i];
        double shift = block.speeds.velocities[i] * seconds;
        TrackData track = block.track(i);
        boolean unmoved = Bits.get(watch.unmoved, i);
        block.speeds.pace(i, seconds, events.pace);
        if (!unmoved && (shift == 0 || (goal > 0 && goal < track.length()))) {
            events.aim(handle, track, shift < 0, goal);
            int gap = events.addLandmarks(watch.from[i], goal, watch.gaps[i]);
            watch.await(i, events.landmarks(track), gap, shift < 0, track.length());
            return;
        }
        block.load(i, it);
        it.handle = handle;
        if (unmoved) {
            mover.runFrame(it, seconds);
        } else {
            it.distance = watch.from[i];
            mover.arrive(it, goal, shift);
        }
        block.store(i, it);
    }
}
