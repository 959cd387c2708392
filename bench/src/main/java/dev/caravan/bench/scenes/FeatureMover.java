package dev.caravan.bench.scenes;

import dev.caravan.Driver;
import dev.caravan.Followers;
import dev.caravan.Route;
import dev.caravan.Track;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A {@link Feature} on Caravan's kernel, through its public calls. */
public final class FeatureMover extends KernelMover {
    public static final int QUERIES = 100;
    public static final float RADIUS = 30;
    public static final int SPAWN_CHECKS = 20;

    private static final int TRAIN = 10;
    /** A follower starts a lane change once in this many frames, which is before its last one is over. */
    private static final int FRAMES_A_CHANGE = 120;

    /** A channel, positions after, or orientations. */
    public final float[][] outputs;
    /** The followers found near the towers so far, or the places that had room. */
    public long found;

    /** The copy of the crowd, for a snapshot or a rollback. */
    public final Followers kept;

    private final Feature feature;
    private final FeatureRoads roads;
    private final int[] slots;
    private final Driver newcomer;
    /** The centres of the queries. They stand where the first followers began, so each has some in range. */
    private final double[][] towers = new double[QUERIES][3];

    private int frames;

    public FeatureMover(Feature feature, Scene scene) {
        super(
                scene,
                scene.tracks().stream().map(track -> prepared(feature, track)).toList());
        this.feature = feature;
        outputs = new float[4][count];
        slots = new int[count];
        roads = new FeatureRoads(feature, tracks);
        Scene.Start[] starts = scene.starts();
        for (int slot = 0; slot < count; slot++) {
            equip(slot, starts[slot]);
        }
        Driver[] drivers = ExtraWork.drivers(starts, tracks);
        for (int slot = 0; slot < (feature.allDrive() ? count : feature == Feature.ONE_DRIVER ? 1 : 0); slot++) {
            Driver driver = drivers[slot];
            crowd.traffic()
                    .drive(
                            crowd.handleAt(slot),
                            feature == Feature.BELTS ? driver.keepingGap(driver.gap(), 0) : driver);
        }
        newcomer = drivers[0];
        for (int tower = 0; tower < QUERIES; tower++) {
            crowd.position(crowd.handleAt(tower % count), towers[tower]);
        }
        kept = scene.dimensions() == 2 ? Followers.in2D(0) : Followers.in3D(0);
        if (feature == Feature.ROLLBACK) {
            kept.copyFrom(crowd);
        }
    }

    @Override
    public void frame() {
        frames++;
        for (int slot = frames % FRAMES_A_CHANGE;
                feature == Feature.LANE_CHANGES && slot < count;
                slot += FRAMES_A_CHANGE) {
            crowd.changeLane(crowd.handleAt(slot), Script.lane(slot + frames / FRAMES_A_CHANGE), 2.5f);
        }
        if (feature == Feature.ROLLBACK) {
            crowd.copyFrom(kept);
        }
        if (feature.allDrive()) {
            roads.changeALight(crowd.traffic(), frames);
        }
        super.frame();
        switch (feature) {
            case CHANNEL, DENSE_CHANNEL -> crowd.channels(0, outputs[0]);
            case POSITIONS_AFTER -> crowd.positionsAfter(0.01f, outputs[0], outputs[1]);
            case ROLL -> crowd.orientations(outputs[0], outputs[1], outputs[2], outputs[3]);
            case SNAPSHOT -> kept.copyFrom(crowd);
            case NEAR, COMBAT -> {
                for (double[] tower : towers) {
                    int inRange = crowd.near((float) tower[0], (float) tower[1], RADIUS, slots);
                    found += inRange;
                    if (feature == Feature.COMBAT && inRange > 0) {
                        crowd.move(crowd.handleAt(slots[0]), -1);
                    }
                }
            }
            case SPAWN_CHECKS -> {
                for (int check = 0; check < SPAWN_CHECKS; check++) {
                    Route route = roads.route(check % tracks.size());
                    double share = ((frames * 61 + check * 409) & 1023) / 1024.0;
                    found += crowd.traffic().hasRoom(route, share * route.length(), 0, newcomer) ? 1 : 0;
                }
            }
            default -> {}
        }
    }

    private void equip(int slot, Scene.Start start) {
        long handle = crowd.handleAt(slot);
        switch (feature) {
            case LANE_CHANGES -> crowd.changeLane(handle, Script.lane(slot), 2.5f);
            case ROUTES, ONE_DRIVER, TRAFFIC, LIMITS, CORNERING, BELTS, SPAWN_CHECKS -> {
                Route route = roads.route(start.path());
                crowd.setRoute(handle, route, start.share() * route.length());
            }
            case WAGONS -> {
                if (slot % TRAIN > 0) {
                    crowd.traffic().couple(handle, crowd.handleAt(slot - 1), 8);
                }
            }
            default -> {}
        }
    }

    private static Track prepared(Feature feature, Track track) {
        int count = feature == Feature.DENSE_CHANNEL ? (int) (track.length() / 2) : 32;
        double[] distances = IntStream.range(0, count)
                .mapToDouble(k -> k * track.length() / count)
                .toArray();
        double[] values = Arrays.stream(distances)
                .map(distance -> Math.sin(distance / 100) / 2)
                .toArray();
        return switch (feature) {
            case CHANNEL, DENSE_CHANNEL -> track.withChannel(0, distances, values);
            case ROLL -> track.withRoll(distances, values);
            default -> track;
        };
    }
}
