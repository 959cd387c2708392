package dev.caravan.bench.studies;

/** The names under which figures other than time are saved and shown. */
public final class Fact {
    public static final String POSITION_ERROR = "position error";
    public static final String SPEED_ERROR = "speed error (%)";
    public static final String FAR_ERROR = "error at 5,000,000";
    public static final String DRIFT = "error after an hour";
    public static final String BYTES = "bytes a follower";
    public static final String SLOWEST_START = "slowest of the first 300 frames (ms)";

    private Fact() {}
}
