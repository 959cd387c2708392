package dev.caravan.bench.studies;

/** The names under which figures other than time are saved and shown. */
public final class Fact {
    public static final String POSITION_ERROR = "position error";
    public static final String SPEED_ERROR = "speed error (%)";
    public static final String FAR_ERROR = "error at 5,000,000";
    public static final String DRIFT = "error after an hour";
    public static final String BYTES = "bytes a follower";
    public static final String SLOWEST_START = "slowest of the first 300 frames (ms)";

    public static final String ROUTE_BYTES = "bytes a route";
    public static final String MEAN_SPEED = "lowest mean speed (% of cruise)";

    // The settings by which the report finds a heat. That of a city goes on with its drivers.
    public static final String A_FRAME = "a frame, per follower";
    public static final String THREADS = "threads, per follower";
    public static final String BUILDING = "building, per segment";
    public static final String PROJECTING = "project, per query";
    public static final String COSTS = "Caravan's vector loop";
    public static final String FEATURES = "features";

    public static final String NETWORK = "building a network, per road";
    public static final String ROUTING = "a route across a network";
    public static final String TOWN = "a town, per car";

    public static final String CITY = "a city of 100,000 tracks, ";

    private Fact() {}
}
