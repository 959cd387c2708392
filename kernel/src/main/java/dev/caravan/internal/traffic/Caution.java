package dev.caravan.internal.traffic;

import dev.caravan.internal.loops.DriverLoops;

/** One driver's speed for a frame while it is being lowered, and the formulas that lower it, in doubles. */
final class Caution {
    private double speed;
    private double seconds;
    private double braking;
    private double reaction;
    private double crawl;

    void begin(DriverData driver, float wish, double frame) {
        speed = wish;
        seconds = frame;
        braking = driver.braking;
        reaction = driver.headway > frame ? driver.headway : frame;
        crawl = driver.cruise * DriverLoops.CRAWL;
    }

    /** Nothing further off than this can lower the speed any more. */
    double horizon(double gap) {
        return (speed * (speed / (2 * braking) + reaction) + gap) * DriverLoops.HORIZON_MARGIN;
    }

    double speed() {
        return speed;
    }

    double way() {
        return speed * seconds;
    }

    void atMost(double limit) {
        speed = limit < speed ? limit : speed;
    }

    /** For a limit that holds already. */
    void slowTo(double limit, double present) {
        atMost(Math.max(limit, present - braking * seconds));
    }

    /** The safe speed with half a frame to react brakes at exactly the braking, frame by frame. */
    void brakeFor(double way, double limit) {
        if (limit < speed) {
            atMost(way > 0 ? Math.max(limit, krauss(seconds / 2, limit, way)) : limit);
        }
    }

    /** Behind something that is a way ahead. */
    double safeBehind(double way, double gap, double itsSpeed) {
        double room = way * DriverLoops.SURE - gap;
        if (room <= 0) {
            return 0;
        }
        double safe = krauss(reaction, itsSpeed, room);
        safe = safe * seconds > room ? room / seconds : safe;
        return safe < crawl ? 0 : safe;
    }

    /** Never up. */
    float roundedSpeed() {
        float rounded = (float) speed;
        return rounded > speed ? Math.nextDown(rounded) : rounded;
    }

    /** √(b²T² + w² + 2bg) − bT, in the form that does not cancel. */
    private double krauss(double time, double itsSpeed, double room) {
        double lag = braking * time;
        double push = itsSpeed * itsSpeed + 2 * braking * room;
        return push / (Math.sqrt(lag * lag + push) + lag);
    }
}
