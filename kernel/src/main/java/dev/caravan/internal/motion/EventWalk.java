package dev.caravan.internal.motion;

/**
 * Reports what a follower has met, by walking from where it was to where the {@link Mover} has put it. A place counts when
 * it is arrived at, never when it is left. Arriving at a joint or a seam reports both of its sides.
 */
final class EventWalk {
    private int leg;
    private double distance;
    private boolean backward;

    /** @param goal along the first leg: where the move would end if that leg went straight on */
    void start(EventBuffer events, Follower it, int fromLeg, double from, boolean back, double goal) {
        leg = fromLeg;
        distance = from;
        backward = back;
        events.aim(it.handle, backward, goal);
    }

    /** @param ends how often the follower has come to its seam, or turned at an end */
    void finish(EventBuffer events, Follower it, double ends, boolean odd) {
        if (ends > 0) {
            passEndOfRoute(events, it);
            passWholeLengths(events, it, ends - 1, !odd);
            if (backward && it.mode == Follower.LOOPS && it.leg == 0 && it.distance == 0) {
                return;
            }
        }
        while (leg != it.leg) {
            passEndOfLeg(events, it);
        }
        if (backward && it.distance == 0 && leg > 0) {
            passEndOfLeg(events, it);
        } else {
            events.addLandmarks(it.legTrack(leg), distance, it.distance, 0);
        }
    }

    /** Whole lengths are walked only while their events can be held. The rest are counted, in pairs. */
    private void passWholeLengths(EventBuffer events, Follower it, double count, boolean odd) {
        boolean oddLeft = odd;
        for (double left = count; left > 0; ) {
            boolean full = events.isFull();
            long before = events.total();
            for (int k = left < 2 ? 1 : 2; k > 0; k--, left--) {
                passEndOfRoute(events, it);
                oddLeft = !oddLeft;
            }
            long pair = events.total() - before;
            if (full || pair == 0) {
                events.drop(pair * Math.floor(left / 2));
                left = oddLeft ? 1 : 0;
            }
        }
    }

    private void passEndOfRoute(EventBuffer events, Follower it) {
        while (leg != (backward ? 0 : it.lastLeg())) {
            passEndOfLeg(events, it);
        }
        passEndOfLeg(events, it);
    }

    private void passEndOfLeg(EventBuffer events, Follower it) {
        // A follower on a joint or seam is at 0 of the later leg. Going back from there, it leaves that place.
        boolean arrives = !backward || distance > 0;
        boolean endOfRoute = leg == (backward ? 0 : it.lastLeg());
        double end = backward ? 0 : it.legTrack(leg).length();
        double beyond = events.goal() - end;
        events.addLandmarks(it.legTrack(leg), distance, end, 0);
        if (endOfRoute && it.mode == Follower.BOUNCES) {
            events.add(EventBuffer.TURNED, it.legTrack(leg), 0, end);
            backward = !backward;
            distance = end;
            events.aim(it.handle, backward, end - beyond);
            return;
        }
        if (endOfRoute && arrives) {
            events.add(EventBuffer.LAP, it.legTrack(leg), 0, end);
        }
        leg = endOfRoute ? it.lastLeg() - leg : backward ? leg - 1 : leg + 1;
        distance = backward ? it.legTrack(leg).length() : 0;
        events.aim(it.handle, backward, distance + beyond);
        if (arrives) {
            events.addLandmarksAt(it.legTrack(leg), distance);
        }
    }
}
