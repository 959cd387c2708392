package dev.caravan.bench.benchmarks;

import dev.caravan.Spline;
import dev.caravan.Waypoints;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Spline.simplified at 0.01, on a winding racing line with a point every 0.2. */
public class SimplifyStudy extends Defaults {
    @Param("100000")
    public int points;

    @Param("true")
    public boolean smooth;

    private Spline spline;

    @Setup
    public void setUp() {
        double[] xy = new double[2 * points];
        for (int i = 1; i < points; i++) {
            double heading = 1.5 * Math.sin(i / 70.0) + Math.sin(i / 161.0);
            xy[2 * i] = xy[2 * i - 2] + 0.2 * Math.cos(heading);
            xy[2 * i + 1] = xy[2 * i - 1] + 0.2 * Math.sin(heading);
        }
        spline = smooth ? Waypoints.xy(xy).catmullRom(0.5) : Waypoints.xy(xy).polyline();
    }

    @Benchmark
    public Spline simplify() {
        return spline.simplified(0.01);
    }
}
