package dev.caravan.internal.traffic;

import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.track.StepTable;
import java.util.Arrays;

/** Tells whether an engine that is given another route stays in its place, and if so adds the old route to its {@link Trail}. */
final class Switching {
    /** An engine stays in its place if it jumps by no more than this share of its train's length. */
    private static final double SAME_PLACE = 0.01;

    /** The engine before the change. */
    final Follower old = new Follower();

    private final Follower probe = new Follower();
    private final double[] point = new double[3];
    private double nearest;
    private double left;
    private double entered;

    /**
     * The engine may have changed over where it is now; or at the start of the new route, and have gone on from there for
     * a leftover, which it may or may not have gone on the old one too. Returns where on the new route, or NaN for nowhere.
     */
    double changeOver(Car car, Follower engine) {
        nearest = SAME_PLACE * car.extent;
        entered = Double.NaN;
        if (!engine.facesBack && engine.routeDistance() < car.extent) {
            consider(engine, old.routeDistance() - engine.routeDistance(), 0);
            consider(engine, old.routeDistance(), 0);
        }
        if (!engine.facesBack) {
            consider(engine, old.routeDistance(), engine.routeDistance());
        }
        if (Double.isNaN(entered)) {
            car.forgetTrail();
        } else {
            car.trail().extend(old, left, entered, engine.laps);
        }
        old.release();
        return entered;
    }

    /** Considers a place at which the old and new routes may meet. Of equally good places, the last counts. */
    private void consider(Follower engine, double onOld, double onNew) {
        if (onOld < 0 && old.mode != Follower.LOOPS) {
            return;
        }
        Arrays.fill(point, 0);
        addPoint(old, onOld, 1);
        addPoint(engine, onNew, -1);
        double jump = Math.sqrt(point[0] * point[0] + point[1] * point[1] + point[2] * point[2]);
        if (jump <= nearest) {
            nearest = jump;
            left = onOld;
            entered = onNew;
        }
    }

    private void addPoint(Follower on, double distance, int sign) {
        probe.setPath(on.track(), on.route, on.leg);
        probe.mode = on.mode;
        probe.placeOnRoute(distance);
        StepTable steps = probe.track().steps;
        int step = steps.search(probe.distance);
        for (int axis = 0; axis < steps.dimensions; axis++) {
            point[axis] += sign * steps.position(step, steps.progress(step, probe.distance), axis);
        }
        probe.release();
    }
}
