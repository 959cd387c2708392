package dev.caravan.bench.scenes;

import dev.caravan.Track;
import java.util.List;
import java.util.Set;

/** The frames that programs really run: the standard frame with more work, or on another scene. */
public enum Frame {
    STANDARD("standard", 0),
    GAME("game", 50, Work.LANES, Work.EVENTS, Work.NEW_SPEEDS, Work.ANGLES),
    HEADINGS("headings", 0, Work.HEADINGS),
    ANGLES("angles", 0, Work.ANGLES),
    DISTANCES("distances", 0, Work.DISTANCES),
    GPU_BUFFER("into a GPU buffer", 0, Work.BUFFER),
    NEW_SPEEDS("new speeds for all", 0, Work.NEW_SPEEDS),
    HANDLES("300 speeds and factors by handle", 0, Work.SOME_SPEEDS),
    ACCELERATING("all accelerating", 0, Work.ACCELERATION),
    CHURN("500 respawns", 500),
    EVENTS("events", 0, Work.EVENTS),
    LANES("lanes", 0, Work.LANES),
    SPATIAL("3D", 0),
    ORIENTATIONS("3D orientations", 0, Work.ORIENTATIONS),
    SPATIAL_LANES("3D lanes", 0, Work.LANES),
    CIRCUIT("a dense circuit", 0),
    FAST_CIRCUIT("a dense circuit at racing speed", 0),
    TICKS("ticks of 0.1 s", 0),
    STEPS_16("NUM_STEPS 16", 0),
    STEPS_100("NUM_STEPS 100", 0),
    SMALL("a crowd of 16", 0);

    /** What a frame can do besides advancing and writing positions. */
    public enum Work {
        HEADINGS,
        ANGLES,
        ORIENTATIONS,
        DISTANCES,
        BUFFER,
        NEW_SPEEDS,
        SOME_SPEEDS,
        ACCELERATION,
        EVENTS,
        LANES
    }

    private final String label;
    private final int respawns;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<Work> work;

    Frame(String label, int respawns, Work... work) {
        this.label = label;
        this.respawns = respawns;
        this.work = Set.of(work);
    }

    public String label() {
        return label;
    }

    /** How many followers of 10,000 are removed, and as many added, in each frame. */
    public int respawns() {
        return respawns;
    }

    public boolean does(Work kind) {
        return work.contains(kind);
    }

    /** Whether the frame only advances and writes positions. */
    public boolean onlyMoves() {
        return work.isEmpty() && respawns == 0;
    }

    public Scene scene() {
        Scene standard = Scene.standard();
        return switch (this) {
            case SPATIAL, ORIENTATIONS, SPATIAL_LANES -> Scene.standard(3, Scene.STANDARD_LOOPS);
            case CIRCUIT -> new Scene(List.of(racingLine()), standard.followers(), 0, 0, 3, 9, 60, Set.of());
            case FAST_CIRCUIT -> CIRCUIT.scene().withSpeeds(24, 72);
            case TICKS ->
                new Scene(
                        standard.paths(),
                        standard.followers(),
                        0,
                        standard.tolerance(),
                        standard.minSpeed(),
                        standard.maxSpeed(),
                        10,
                        Set.of());
            case STEPS_16 -> standard.withSteps(16);
            case STEPS_100 -> standard.withSteps(100);
            case SMALL -> standard.withFollowers(16);
            default -> standard;
        };
    }

    /** A tenth the size of a standard loop, with a point every 0.2, as a model car's racing line has them. */
    private static NamedPath racingLine() {
        Track loop = Track.of(Scene.standard(2, 1).paths().get(0).spline().scaled(0.1));
        return new NamedPath("circuit", "", Curve.UNIFORM, 2, true, loop.evenPoints((int) (loop.length() / 0.2)));
    }
}
