package dev.caravan.bench.benchmarks;

import dev.caravan.Track;
import dev.caravan.Waypoints;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Track.project on a winding road, from points within a few segments of it. */
public class ProjectStudy extends Defaults {
    private static final int QUERIES = 1024;

    @Param("1000")
    public int segments;

    private final double[] queries = new double[2 * QUERIES];
    private Track track;
    private int next;

    @Setup
    public void setUp() {
        Random random = new Random(1);
        double[] points = new double[2 * segments + 2];
        double heading = 0;
        for (int i = 2; i < points.length; i += 2) {
            heading += random.nextGaussian() * 0.3;
            points[i] = points[i - 2] + 10 * Math.cos(heading);
            points[i + 1] = points[i - 1] + 10 * Math.sin(heading);
        }
        track = Track.of(Waypoints.xy(points).catmullRom(0.5));
        for (int i = 0; i < queries.length; i += 2) {
            int near = 2 * random.nextInt(segments);
            queries[i] = points[near] + random.nextGaussian() * 20;
            queries[i + 1] = points[near + 1] + random.nextGaussian() * 20;
        }
        Jit.settle(this::project);
    }

    @Benchmark
    public double project() {
        next = (next + 2) % queries.length;
        return track.project(queries[next], queries[next + 1]);
    }
}
