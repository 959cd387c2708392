package dev.caravan.bench.scenes;

import dev.caravan.Spline;
import dev.caravan.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * A crowd on some paths. Every follower loops, from a random place on a random path.
 *
 * @param steps NUM_STEPS, or 0 to go by the tolerance
 * @param tolerance or 0 for the kernel's default
 */
public record Scene(
        List<NamedPath> paths,
        int followers,
        int steps,
        double tolerance,
        double minSpeed,
        double maxSpeed,
        double fps,
        Set<Extra> extras) {
    public static final int STANDARD_FOLLOWERS = 10_000;
    public static final int STANDARD_LOOPS = 64;

    /** 64 loops of 32 points, 10,000 followers at speeds from 60 to 240, tolerance 0.05. */
    public static Scene standard() {
        return standard(2, STANDARD_LOOPS);
    }

    /** The standard scene's kind of loops. In 3D they also rise and fall by up to 100. */
    public static Scene standard(int dimensions, int loops) {
        Random random = new Random(1);
        List<NamedPath> paths = new ArrayList<>();
        for (int loop = 1; loop <= loops; loop++) {
            double[] points = new double[32 * dimensions];
            for (int k = 0; k < 32; k++) {
                double radius = 400 + (random.nextDouble() - 0.5) * 200;
                points[k * dimensions] = 500 + radius * StrictMath.cos(2 * Math.PI * k / 32);
                points[k * dimensions + 1] = 500 + radius * StrictMath.sin(2 * Math.PI * k / 32);
                if (dimensions == 3) {
                    points[3 * k + 2] = (random.nextDouble() - 0.5) * 200;
                }
            }
            paths.add(new NamedPath("loop " + loop, "", Curve.UNIFORM, dimensions, true, points));
        }
        return new Scene(paths, STANDARD_FOLLOWERS, 0, 0.05, 60, 240, 60, Set.of());
    }

    /** The default crowd for these paths: it covers the mean one in 60 to 15 seconds, as the standard crowd does. */
    public static Scene on(List<NamedPath> paths) {
        double length = paths.stream().mapToDouble(NamedPath::length).average().orElseThrow();
        return new Scene(paths, STANDARD_FOLLOWERS, 0, 0, length / 60, length / 15, 60, Set.of());
    }

    public Scene withFollowers(int count) {
        return new Scene(paths, count, steps, tolerance, minSpeed, maxSpeed, fps, extras);
    }

    public Scene withSteps(int count) {
        return new Scene(paths, followers, count, tolerance, minSpeed, maxSpeed, fps, extras);
    }

    /** This scene with a tolerance in place of any NUM_STEPS. */
    public Scene withTolerance(double distance) {
        return new Scene(paths, followers, 0, distance, minSpeed, maxSpeed, fps, extras);
    }

    public Scene withPaths(List<NamedPath> others) {
        return new Scene(others, followers, steps, tolerance, minSpeed, maxSpeed, fps, extras);
    }

    public Scene withSpeeds(double min, double max) {
        return new Scene(paths, followers, steps, tolerance, min, max, fps, extras);
    }

    public Scene withExtras(Set<Extra> others) {
        return new Scene(paths, followers, steps, tolerance, minSpeed, maxSpeed, fps, others);
    }

    public int dimensions() {
        return paths.get(0).dimensions();
    }

    public float seconds() {
        return (float) (1 / fps);
    }

    /** The tolerance on a path with segments of this mean length: the scene's own, or else that of {@link Track#of}. */
    public double toleranceFor(double meanSegmentLength) {
        return tolerance > 0 ? tolerance : meanSegmentLength / 2000;
    }

    public Track track(Spline spline) {
        if (steps > 0) {
            return Track.withSteps(spline, steps);
        }
        return tolerance > 0 ? Track.withTolerance(spline, tolerance) : Track.of(spline);
    }

    public List<Track> tracks() {
        return paths.stream().map(path -> track(path.spline())).toList();
    }

    /** The same for every rival. With as many paths as followers, each has its own. */
    public Start[] starts() {
        Random random = new Random(2);
        Start[] starts = new Start[followers];
        for (int i = 0; i < followers; i++) {
            int path = random.nextInt(paths.size());
            starts[i] = new Start(paths.size() == followers ? i : path, random.nextDouble(), (float)
                    (minSpeed + random.nextDouble() * (maxSpeed - minSpeed)));
        }
        return starts;
    }

    /** Where a follower begins, as a share of its path's length, and how fast. */
    public record Start(int path, double share, float speed) {}
}
