package dev.caravan.bench.viewer;

import dev.caravan.EndMode;
import dev.caravan.Followers;
import dev.caravan.Track;
import dev.caravan.bench.scenes.Bounds;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.NamedPath;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** What the viewer shows, and what its keys and mouse change. It knows nothing of Swing. */
public final class World {
    public static final int MAX_FOLLOWERS = 100_000;
    /** An arrow key moves the marker by this share of a segment. */
    private static final double NUDGE = 0.02;

    final List<NamedPath> paths;
    final List<Track> tracks = new ArrayList<>();
    final Followers crowd;
    final float[][] positions = new float[3][MAX_FOLLOWERS];
    final float[][] headings = new float[3][MAX_FOLLOWERS];
    boolean constantSpeed;
    boolean showSpacing;
    int steps = 16;
    double kernelMillis;
    /** Rises with every change to the tracks. */
    int edition;

    private final Followers markers;
    private final long marker;
    /** The crowd runs in lanes across a band, so that it does not hide itself. */
    private final double bandWidth;

    private final Random random = new Random(1);

    public World(List<NamedPath> given) {
        paths = new ArrayList<>(given);
        bandWidth = new Bounds(given).largestExtent() / 12;
        crowd = newCrowd();
        markers = newCrowd();
        paths.forEach(path -> tracks.add(build(path, false, steps)));
        Track first = tracks.get(0);
        marker = markers.add(first, first.length() > 1 ? 1.4 : 0.4, 0, first.isClosed() ? EndMode.LOOP : EndMode.STOP);
    }

    /** Seven points on a uniform Catmull-Rom loop. */
    public static NamedPath demo() {
        return new NamedPath("demo", "", Curve.UNIFORM, 2, true, new double[] {
            50, 250, 100, 300, 150, 200, 200, 250, 250, 300, 180, 350, 80, 320
        });
    }

    public void setFollowers(int count) {
        while (crowd.size() > count) {
            crowd.remove(crowd.handleAt(crowd.size() - 1));
        }
        while (crowd.size() < count) {
            Track track = tracks.get(random.nextInt(tracks.size()));
            long follower = crowd.add(
                    track,
                    random.nextDouble() * track.length(),
                    (float) (track.length() / random.nextDouble(10, 30)),
                    track.isClosed() ? EndMode.LOOP : EndMode.PING_PONG);
            crowd.setLane(follower, (float) (bandWidth * random.nextGaussian() / 5));
        }
    }

    void toggleSpacing() {
        showSpacing = !showSpacing;
        edition++;
    }

    public void toggleConstantSpeed() {
        double[] place = marker();

        rebuild(!constantSpeed, steps);
        // The same share of a segment is another place by distance than by parameter, so the marker is put back.
        Track after = tracks.get(0);
        double reach = after.length() / paths.get(0).spline().segmentCount() / 2;
        double near = markers.distance(marker);
        markers.setDistance(
                marker,
                after.dimensions() == 2
                        ? after.projectWithin(near - reach, near + reach, place[0], place[1])
                        : after.projectWithin(near - reach, near + reach, place[0], place[1], place[2]));
    }

    void setSteps(int count) {
        rebuild(true, Math.max(1, Math.min(1024, count)));
    }

    void nudgeMarker(int direction) {
        markers.setDistance(
                marker,
                markers.distance(marker)
                        + direction
                                * NUDGE
                                * tracks.get(0).length()
                                / paths.get(0).spline().segmentCount());
    }

    double[] marker() {
        double[] place = new double[3];
        markers.position(marker, place);
        return place;
    }

    double markerDistance() {
        return markers.distance(marker);
    }

    /** An edit that would leave no curve is ignored. */
    void edit(int path, double[] points) {
        NamedPath edited = paths.get(path).withPoints(points);
        try {
            replace(path, build(edited, constantSpeed, steps));
            paths.set(path, edited);
        } catch (IllegalArgumentException noLength) {
            // The point stays where it last was.
        }
    }

    void frame(float seconds) {
        long start = System.nanoTime();
        crowd.advance(seconds);
        if (paths.get(0).dimensions() == 2) {
            crowd.positions(positions[0], positions[1]);
            crowd.headings(headings[0], headings[1]);
        } else {
            crowd.positions(positions[0], positions[1], positions[2]);
            crowd.headings(headings[0], headings[1], headings[2]);
        }
        kernelMillis += ((System.nanoTime() - start) / 1e6 - kernelMillis) / 10;
    }

    /** Speeds are scaled with the lengths, so that a lap takes as long by parameter as by distance. */
    private void rebuild(boolean constant, int count) {
        List<Track> rebuilt;
        try {
            rebuilt = paths.stream().map(path -> build(path, constant, count)).toList();
        } catch (IllegalArgumentException tooManySteps) {
            return;
        }
        constantSpeed = constant;
        steps = count;
        IdentityHashMap<Track, Track> successors = new IdentityHashMap<>();
        IntStream.range(0, tracks.size()).forEach(i -> successors.put(tracks.get(i), rebuilt.get(i)));
        for (int slot = 0; slot < crowd.size(); slot++) {
            long follower = crowd.handleAt(slot);
            crowd.setSpeed(follower, (float) (crowd.speed(follower)
                    * successors
                            .getOrDefault(crowd.track(follower), crowd.track(follower))
                            .length()
                    / crowd.track(follower).length()));
        }
        IntStream.range(0, tracks.size()).forEach(i -> replace(i, rebuilt.get(i)));
    }

    private void replace(int path, Track track) {
        crowd.replaceTrack(tracks.get(path), track);
        markers.replaceTrack(tracks.get(path), track);
        tracks.set(path, track);
        edition++;
    }

    private static Track build(NamedPath path, boolean constant, int steps) {
        return constant ? Track.withSteps(path.spline(), steps) : Track.byParameter(path.spline());
    }

    private Followers newCrowd() {
        return paths.get(0).dimensions() == 2 ? Followers.in2D(0) : Followers.in3D(0);
    }
}
