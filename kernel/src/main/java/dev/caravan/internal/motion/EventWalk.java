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
    void start(EventBuffer events, Follower follower, int fromLeg, double from, boolean back, double goal) {
        leg = fromLeg;
        distance = from;
        backward = back;
        events.aim(follower.handle, backward, goal);
    }

    /** @param ends how often the follower has come to its seam, or turned at an end */
    void finish(EventBuffer events, Follower follower, double ends, boolean odd) {
        if (ends > 0) {
            passEndOfRoute(events, follower);
            passWholeLengths(events, follower, ends - 1, !odd);
            if (backward && follower.mode == Follower.LOOPS && follower.leg == 0 && follower.distance == 0) {
                return;
            }
        }
        while (leg != follower.leg) {
            passEndOfLeg(events, follower);
        }
        if (backward && follower.distance == 0 && leg > 0) {
            passEndOfLeg(events, follower);
        } else {
            events.addLandmarks(follower.legTrack(leg), distance, follower.distance, 0);
        }
    }

    /** Whole lengths are walked only while their events can be held. The rest are counted, in pairs. */
    private void passWholeLengths(EventBuffer events, Follower follower, double count, boolean odd) {
        boolean oddLeft = odd;
        for (double left = count; left > 0; ) {
            boolean full = events.isFull();
            long before = events.total();
            for (int k = left < 2 ? 1 : 2; k > 0; k--, left--) {
                passEndOfRoute(events, follower);
                oddLeft = !oddLeft;
            }
            long pair = events.total() - before;
            if (full || pair == 0) {
                events.drop(pair * Math.floor(left / 2));
                left = oddLeft ? 1 : 0;
            }
        }
    }

    private void passEndOfRoute(EventBuffer events, Follower follower) {
        while (leg != (backward ? 0 : follower.lastLeg())) {
            passEndOfLeg(events, follower);
        }
        passEndOfLeg(events, follower);
    }

    private void passEndOfLeg(EventBuffer events, Follower follower) {
        // A follower on a joint or seam is at 0 of the later leg. Going back from there, it leaves that place.
        boolean arrives = !backward || distance > 0;
        boolean endOfRoute = leg == (backward ? 0 : follower.lastLeg());
        double end = backward ? 0 : follower.legTrack(leg).length();
        double beyond = events.goal() - end;
        events.addLandmarks(follower.legTrack(leg), distance, end, 0);
        if (endOfRoute && follower.mode == Follower.BOUNCES) {
            events.add(EventBuffer.TURNED, follower.legTrack(leg), 0, end);
            backward = !backward;
            distance = end;
            events.aim(follower.handle, backward, end - beyond);
            return;
        }
        if (endOfRoute && arrives) {
            events.add(EventBuffer.LAP, follower.legTrack(leg), 0, end);
        }
        leg = endOfRoute ? follower.lastLeg() - leg : backward ? leg - 1 : leg + 1;
        distance = backward ? follower.legTrack(leg).length() : 0;
        events.aim(follower.handle, backward, distance + beyond);
        if (arrives) {
            events.addLandmarksAt(follower.legTrack(leg), distance);
        }
    }
}
