package dev.caravan.bench.scenes;

/** Frames that use a feature of the kernel for which the engines have nothing. */
public enum Feature {
    NONE("standard"),
    CHANNEL("a channel"),
    DENSE_CHANNEL("a channel with a value every 2 units"),
    POSITIONS_AFTER("positionsAfter"),
    NEAR("100 near queries"),
    COMBAT("100 near queries with knock-backs"),
    SNAPSHOT("a snapshot"),
    ROLLBACK("a rollback"),
    LANE_CHANGES("everyone changing lane"),
    ROLL("banked orientations"),
    ROUTES("routes of eight legs"),
    ONE_DRIVER("one driver"),
    TRAFFIC("drivers"),
    LIMITS("drivers under speed limits"),
    CORNERING("drivers under cornering limits"),
    WAGONS("trains of ten"),
    BELTS("drivers with no headway"),
    SPAWN_CHECKS("drivers, and 20 spawn checks");

    private final String label;

    Feature(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** Whether everyone drives, on routes with lights and merges. */
    boolean allDrive() {
        return this == TRAFFIC || this == LIMITS || this == CORNERING || this == BELTS || this == SPAWN_CHECKS;
    }

    public Scene scene() {
        return this == ROLL ? Scene.standard(3, Scene.STANDARD_LOOPS) : Scene.standard();
    }
}
