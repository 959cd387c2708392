package dev.caravan;

/** A lane change as the textbook Hermite curve in time, in doubles. */
final class ModelLane {
    private double from;
    private double target;
    private double sidewaysSpeed;
    private double duration = 1;
    private double elapsed = 1;

    void set(double offset) {
        change(offset, 1);
        elapsed = 1;
    }

    void change(double offset, double seconds) {
        double t = Math.min(1, elapsed / duration);
        double speed = 6 * t * (1 - t) * (target - from) / duration + (1 - t) * (1 - 3 * t) * sidewaysSpeed;
        from = after(0);
        sidewaysSpeed = speed;
        target = offset;
        duration = seconds;
        elapsed = 0;
    }

    void advance(double seconds) {
        elapsed += Math.abs(seconds);
    }

    double after(double seconds) {
        double t = elapsed >= duration ? 1 : Math.max(0, Math.min(1, (elapsed + seconds) / duration));
        return t == 1
                ? target
                : from + t * t * (3 - 2 * t) * (target - from) + t * (1 - t) * (1 - t) * sidewaysSpeed * duration;
    }
}
