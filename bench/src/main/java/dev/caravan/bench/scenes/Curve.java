package dev.caravan.bench.scenes;

import dev.caravan.Spline;
import dev.caravan.Waypoints;

/** How a list of points becomes a spline. */
public enum Curve {
    CENTRIPETAL,
    UNIFORM,
    CHORDAL,
    POLYLINE,
    BEZIER,
    NATURAL;

    Spline through(Waypoints points) {
        return switch (this) {
            case CENTRIPETAL -> points.catmullRom(0.5);
            case UNIFORM -> points.catmullRom();
            case CHORDAL -> points.catmullRom(1);
            case POLYLINE -> points.polyline();
            case NATURAL -> points.naturalSpline();
            case BEZIER -> points.bezier();
        };
    }
}
