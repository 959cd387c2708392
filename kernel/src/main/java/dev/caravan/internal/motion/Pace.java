package dev.caravan.internal.motion;

/** How fast the follower whose events are being recorded goes, which gives each event its time. */
public final class Pace {
    private double speed;
    private double rate;
    private double after;
    private double frame;

    Pace() {}

    /**
     * Describes the move whose events come next.
     *
     * @param endSpeed at the end of the move, with the speed factor and no sign
     * @param growth how fast that speed grows
     * @param secondsAfter how long the frame goes on after the move
     * @param seconds the length of the frame
     */
    public void set(double endSpeed, double growth, double secondsAfter, double seconds) {
        speed = endSpeed;
        rate = growth;
        after = secondsAfter;
        frame = seconds;
    }

    /** Solves length = speed·t − rate·t² / 2 for the t since the move had that length to go, in the form that does not cancel. */
    float secondsAgo(double length) {
        double speedThere = rate == 0 ? speed : Math.sqrt(Math.max(0, speed * speed - 2 * rate * length));
        double time = length > 0 && speed + speedThere > 0 ? 2 * length / (speed + speedThere) : 0;
        return (float) (after + time < frame ? after + time : frame);
    }
}
