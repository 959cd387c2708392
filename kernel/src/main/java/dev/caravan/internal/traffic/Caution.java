package dev.caravan.internal.traffic;

import dev.caravan.internal.loops.DriverLoops;
import dev.caravan.internal.math.Floats;

/**
 * One driver's speed for a frame while it is being lowered, and the formulas that lower it, in doubles. Each formula keeps
 * a promise: a driver who obeyed it in one frame can obey it in the next without braking harder than it may.
 */
class Caution {
    /** Stands for the way to a merge when the leader has joined by no merge, so there is nowhere to wait for it. */
    static final double NO_MERGE = Double.NEGATIVE_INFINITY;

    /** Makes a test that spares a square root agree with it, whatever the rounding. */
    private static final double SURELY = 1 + 1e-9;

    double speed;
    double seconds;
    double braking;
    double gap;
    double headway;

    private double reaction;
    private double crawl;

    final void begin(DriverData own, double wish, double frame) {
        headway = own.headway;
        speed = wish;
        seconds = frame;
        braking = own.braking;
        gap = Math.max(0, own.gap);
        reaction = own.headway > frame ? own.headway : frame;
        crawl = -1;
    }

    /** Nothing that is further off than this, beyond some room, can lower the speed any more. */
    final double horizon(double room) {
        return (speed * (speed / (2 * braking) + reaction) + room) * DriverLoops.HORIZON_MARGIN;
    }

    final void atMost(double limit) {
        speed = limit < speed ? limit : speed;
    }

    /** Slows the driver towards a limit that holds already. */
    final void slowTo(double limit, double present) {
        atMost(Math.max(limit, present - braking * seconds));
    }

    /** The safe speed with half a frame to react brakes at exactly the braking, frame by frame. */
    final void brakeFor(double way, double limit) {
        if (limit < speed) {
            atMost(way > 0 ? Math.max(limit, krauss(seconds / 2, limit * limit + 2 * braking * way)) : limit);
        }
    }

    /** Whether nothing can matter any more. */
    boolean isSettled() {
        return speed == 0;
    }

    /** Whether waiting for someone at a merge could lower the speed. */
    boolean mindsMerge(double way) {
        return speed > 0
                && way - gap < speed * (speed / (2 * braking) + seconds) * SURELY + way * (1 - DriverLoops.SURE);
    }

    /**
     * Keeps behind a leader, or else short of the merge by which that one joins.
     *
     * @param way to the leader's rear, as if the two were on one road
     * @param mergeWay or {@link #NO_MERGE}
     */
    void keepBehind(int leader, double way, float itsSpeed, float itsBraking, double mergeWay) {
        atMost(safeBehind(way, itsSpeed, itsBraking, mergeWay));
    }

    /** The driver goes first at a merge. The other one's course has come there too. */
    void goBefore(Course other, Course own) {}

    /** True only if a leader, whose rear is a way ahead, surely leaves the speed as it is. */
    final boolean isClear(double way, float itsSpeed, float itsBraking) {
        double room = way * DriverLoops.SURE - gap;
        return speed * seconds * SURELY < room
                && speed * (speed + 2 * braking * reaction) * SURELY
                        < DriverData.creditFor(braking, itsSpeed, itsBraking, seconds) + 2 * braking * room;
    }

    /** The speed that {@link #keepBehind} leaves. */
    final double safeBehind(double way, float itsSpeed, float itsBraking, double mergeWay) {
        double safe = isClear(way, itsSpeed, itsBraking) ? speed : givingWay(way, itsSpeed, itsBraking, mergeWay);
        return safe < speed ? unlessCrawling(safe) : speed;
    }

    /** Keeps a gap short of a merge, as far as that can be done at no less than a speed. */
    final void waitBefore(double mergeWay, double least) {
        double safe = waiting(mergeWay);
        if (safe < speed) {
            atMost(Math.max(least, unlessCrawling(safe)));
        }
    }

    /** The greatest speed at which the driver could wait at a merge, or else keep behind one who joins there. */
    final double givingWay(double way, float itsSpeed, float itsBraking, double mergeWay) {
        double credit = DriverData.creditFor(braking, itsSpeed, itsBraking, seconds);
        return Math.max(following(way * DriverLoops.SURE - gap, credit), waiting(mergeWay));
    }

    /** The speed from which whole frames of braking, and then one of less, end exactly a way on. */
    final double stopping(double way) {
        if (!(way > 0)) {
            return 0;
        }
        double step = braking * seconds;
        double frames = Math.floor((Math.sqrt(1 + 8 * way / (step * seconds)) - 1) / 2);
        return frames < 0x1p52 ? way / ((frames + 1) * seconds) + step * frames / 2 : Math.sqrt(2 * braking * way);
    }

    /** Krauss's √(b²T² + p) − bT, in the form that does not cancel. p is the leader's speed squared, plus 2b times the room. */
    final double krauss(double time, double push) {
        double lag = braking * time;
        return push / (Math.sqrt(lag * lag + push) + lag);
    }

    /** Rounds to a float, but never up. */
    static float rounded(double value) {
        float rounded = (float) value;
        return rounded > value ? Floats.nextDown(rounded) : rounded;
    }

    /** Even if the leader stopped dead, the driver would stay out of its gap. */
    private double following(double room, double credit) {
        if (room <= 0) {
            return 0;
        }
        double safe = krauss(reaction, credit + 2 * braking * room);
        return safe * seconds > room ? room / seconds : safe;
    }

    private double waiting(double mergeWay) {
        return stopping(mergeWay * DriverLoops.SURE - gap);
    }

    private double unlessCrawling(double safe) {
        if (crawl < 0) {
            crawl = DriverLoops.CRAWL * Math.min(braking * reaction, gap / reaction);
        }
        return safe < crawl ? 0 : safe;
    }
}
