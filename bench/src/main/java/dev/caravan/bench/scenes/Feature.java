package dev.caravan.bench.scenes;

import java.util.List;
import java.util.Set;

/** Frames that use a feature of the kernel for which the engines have nothing. */
public enum Feature {
    NONE("standard"),
    CHANNEL("and a channel"),
    DENSE_CHANNEL("and a channel with a value every 2 units"),
    POSITIONS_AFTER("and positionsAfter(0.01)"),
    NEAR("and 100 near queries of radius 30"),
    COMBAT("and 100 near queries with a knock-back after each"),
    SNAPSHOT("and a snapshot by copyFrom"),
    ROLLBACK("after a rollback by copyFrom"),
    LANES("with lanes"),
    LANE_CHANGES("with everyone changing lane"),
    SIMPLIFIED("on the circuit, simplified to 0.01"),
    ROLL("in 3D, with banked orientations"),
    ROUTES("on routes of eight legs"),
    TRAFFIC("as drivers on those"),
    LIMITS("as drivers with a cornering limit"),
    WAGONS("as trains of ten");

    private final String label;

    Feature(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public Scene scene() {
        if (this == SIMPLIFIED) {
            Scene dense = Frame.CIRCUIT.scene();
            return new Scene(
                    List.of(dense.routes().get(0).simplified(0.01)),
                    dense.followers(),
                    0,
                    0.01,
                    dense.minSpeed(),
                    dense.maxSpeed(),
                    dense.fps(),
                    Set.of());
        }
        return this == ROLL ? Scene.standard(3, Scene.STANDARD_LOOPS) : Scene.standard();
    }
}
