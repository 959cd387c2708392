package game;

import dev.caravan.BakedPaths;
import dev.caravan.Driver;
import dev.caravan.EndMode;
import dev.caravan.EventKind;
import dev.caravan.Events;
import dev.caravan.Followers;
import dev.caravan.Network;
import dev.caravan.Route;
import dev.caravan.Simd;
import dev.caravan.Spline;
import dev.caravan.Track;
import dev.caravan.Waypoints;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A game that uses most of the kernel, for .ci/ports. Every runtime must print the same words, and nearly the same numbers. */
public final class Main {
    private static final float TICK = 1 / 64f;

    private Main() {}

    public static void main(String[] args) {
        Simd.warmUp();
        System.out.println(Simd.describe());
        Spline loop =
                Waypoints.xy(50, 250, 100, 300, 150, 200, 200, 250).closed().catmullRom();
        Spline bend = Waypoints.xy(0, 0, 50, 0.001, 100, 0, 100, 100)
                .polyline()
                .simplified(0.1)
                .rounded(10);
        Spline baked = BakedPaths.read(BakedPaths.write(Collections.singletonMap("bend", bend), new double[2]))
                .spline("bend");
        List<Track> tracks = Arrays.asList(
                Track.withTolerance(loop, 0.01)
                        .withMarkers(100)
                        .withChannel(0, new double[] {0, 200}, new double[] {1, 3}),
                Track.withTolerance(baked, 0.01).withCorneringLimit(4),
                Track.withTolerance(Waypoints.xy(100, 100, 150, 200, 100, 300).naturalSpline(), 0.01),
                Track.withSteps(loop, 40).reversed());
        followers(tracks);
        traffic(tracks);
        crossing();
        flight();
    }

    private static void followers(List<Track> tracks) {
        Followers crowd = Followers.in2D(0);
        EndMode[] ends = {EndMode.STOP, EndMode.LOOP, EndMode.PING_PONG};
        for (int i = 0; i < 600; i++) {
            long follower = crowd.add(tracks.get(i % 4), i * 0.3, (i % 41 - 20) * 7.3f, ends[i % 3]);
            if (i % 7 == 0) {
                crowd.accelerate(follower, 50, 3);
                crowd.changeLane(follower, 2, 1);
            }
        }
        // Far along a long step, where floats alone would stand still.
        Track far = Track.of(Waypoints.xy(-2000, 0, 2000, 0).polyline());
        Followers slow = Followers.in2D(1);
        long crawler = slow.add(far, 0, 2000 / TICK, EndMode.STOP);
        slow.advance(TICK);
        slow.setSpeeds(new float[] {0.003f});
        crowd = play(crowd, tracks, 3000);
        for (int frame = 0; frame < 3200; frame++) {
            slow.advance(TICK);
        }
        System.out.println("crawler " + slow.distance(crawler));
        float[] values = new float[crowd.size()];
        crowd.channels(0, values);
        System.out.println("channel " + values[4] + " near " + crowd.near(100, 250, 40, new int[0]));
    }

    private static void traffic(List<Track> tracks) {
        Followers cars = Followers.in2D(0);
        Route route = Route.of(tracks.get(1), tracks.get(2));
        for (int i = 0; i < 12; i++) {
            cars.traffic()
                    .drive(
                            cars.add(route, 12 * i, 0, EndMode.STOP),
                            Driver.of(14, 2.6f, 4.5f).keepingGap(7.5f, 1));
        }
        cars.traffic().couple(cars.add(route, 0, 0, EndMode.STOP), cars.handleAt(0), 5);
        cars.traffic().setRedLight(tracks.get(1), true);
        cars = play(cars, tracks, 2500);
        cars.traffic().setRedLight(tracks.get(1), false);
        cars.traffic().stopAt(cars.handleAt(11), tracks.get(2), 150);
        play(cars, tracks, 2000);
    }

    private static void crossing() {
        Track[] roads = {
            Track.of(Waypoints.xy(-90, 0, 0, 0).polyline()),
            Track.of(Waypoints.xy(0, -80, 0, 0).polyline()),
            Track.of(Waypoints.xy(0, 0, 400, 0).polyline())
        };
        Network town = Network.of(Arrays.asList(roads), 0.01);
        Followers cars = Followers.in2D(0);
        cars.traffic().use(town, 2);
        for (int i = 0; i < 6; i++) {
            Route way = town.route(roads[i % 2], town.nearest(300, 9));
            cars.traffic()
                    .drive(
                            cars.add(way, 7 * i, 0, EndMode.STOP),
                            Driver.of(14, 2.6f, 4.5f).keepingGap(7.5f, 1));
        }
        for (int frame = 0; frame < 1800; frame++) {
            cars.advance(TICK);
        }
        for (int slot = 0; slot < cars.size(); slot++) {
            System.out.println("car " + cars.routeDistance(cars.handleAt(slot)));
        }
    }

    private static void flight() {
        Track track = Track.of(Waypoints.xyz(0, 10, 0, 40, 25, 0, 40, 10, 40, 0, 0, 40)
                        .closed()
                        .catmullRom(0.5))
                .transported(0, 1, 0)
                .withRoll(new double[] {0, 80}, new double[] {0, 1});
        Followers ships = Followers.in3D(1);
        ships.add(track, 0, 12, EndMode.LOOP);
        ships.advance(100);
        float[][] q = new float[4][1];
        ships.orientations(q[0], q[1], q[2], q[3]);
        System.out.println("orientation " + q[0][0] + " " + q[1][0] + " " + q[2][0] + " " + q[3][0]);
    }

    /** Saves and restores the crowd half way, and returns the restored one. */
    private static Followers play(Followers first, List<Track> tracks, int frames) {
        Followers crowd = first;
        Map<EventKind, Integer> counts = new TreeMap<>();
        for (int half = 0; half < 2; half++) {
            crowd = half == 0 ? crowd : Followers.restore(crowd.save(tracks), tracks);
            Events events = crowd.recordEvents(9999, EventKind.values());
            for (int frame = 0; frame < frames / 2; frame++) {
                crowd.advance(frame == 700 ? 3 : TICK);
                for (int i = 0; i < events.size(); i++) {
                    counts.merge(events.kind(i), 1, Integer::sum);
                }
            }
        }
        for (EventKind kind : EventKind.values()) {
            System.out.println(kind + " " + counts.getOrDefault(kind, 0));
        }
        float[][] out = new float[3][crowd.size()];
        crowd.positions(out[0], out[1]);
        crowd.headings(out[2], new float[crowd.size()]);
        for (int slot = 0; slot < crowd.size(); slot++) {
            System.out.println("at " + out[0][slot] + " " + out[1][slot] + " " + out[2][slot]);
        }
        return crowd;
    }
}
