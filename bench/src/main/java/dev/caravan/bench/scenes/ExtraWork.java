package dev.caravan.bench.scenes;

import dev.caravan.Driver;
import dev.caravan.EndMode;
import dev.caravan.Followers;
import dev.caravan.Track;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scene's {@link Extra}s on a crowd, but for events. They are scaled to the scene's own speeds and lengths. */
final class ExtraWork {
    /** One follower in this many is replaced in each frame. */
    private static final int FOLLOWERS_A_RESPAWN = 200;

    final float[][] headings;
    final float[][] angles;
    final float[][] orientations;
    private final Followers crowd;
    private final List<Track> tracks;
    private final Scene.Start[] starts;
    private final Driver[] drivers;
    private final @Nullable Script script;
    private final boolean lanes;
    private final boolean speeds;
    private final boolean acceleration;
    private final int respawns;
    private final float seconds;

    ExtraWork(Scene scene, Followers crowd, List<Track> tracks) {
        this.crowd = crowd;
        this.tracks = tracks;
        Set<Extra> extras = scene.extras();
        int count = scene.followers();
        seconds = scene.seconds();
        lanes = extras.contains(Extra.LANES);
        speeds = extras.contains(Extra.SPEEDS);
        acceleration = extras.contains(Extra.ACCELERATION);
        respawns = extras.contains(Extra.RESPAWNS) ? Math.max(1, count / FOLLOWERS_A_RESPAWN) : 0;
        headings = new float[extras.contains(Extra.HEADINGS) ? scene.dimensions() : 0][count];
        angles = new float[extras.contains(Extra.ANGLES) ? 1 : 0][count];
        orientations = new float[extras.contains(Extra.ORIENTATIONS) ? 4 : 0][count];
        script = speeds || acceleration || respawns > 0 ? new Script(scene) : null;
        Scene.Start[] all = tracks.isEmpty() ? new Scene.Start[0] : scene.starts();
        drivers = extras.contains(Extra.TRAFFIC) ? drivers(all, tracks) : new Driver[0];
        for (int i = 0; i < all.length; i++) {
            spawn(all[i], i);
        }
        starts = script == null ? new Scene.Start[0] : all;
    }

    /**
     * A driver for each follower, which wants the speed that it starts with. Gap and headway each take a third of its
     * share of the road.
     */
    static Driver[] drivers(Scene.Start[] starts, List<Track> tracks) {
        double third = tracks.stream().mapToDouble(Track::length).sum() / starts.length / 3;
        return Stream.of(starts)
                .map(start -> {
                    float scale = Math.max(start.speed(), 1e-6f);
                    return Driver.of(start.speed(), scale / 2, scale)
                            .keepingGap((float) third, (float) (third / scale));
                })
                .toArray(Driver[]::new);
    }

    void beforeAdvance() {
        if (script == null) {
            return;
        }
        script.nextFrame();
        for (int k = 0; k < respawns; k++) {
            crowd.remove(crowd.handleAt(script.roll(starts.length)));
            int any = script.roll(starts.length);
            spawn(starts[any], any);
        }
        if (speeds) {
            crowd.setSpeeds(script.speeds());
        }
        for (int slot = script.firstToRetarget();
                acceleration && slot < starts.length;
                slot += Script.FRAMES_A_TARGET) {
            retarget(crowd.handleAt(slot), starts[slot].speed());
        }
    }

    void write() {
        if (headings.length == 2) {
            crowd.headings(headings[0], headings[1]);
        } else if (headings.length == 3) {
            crowd.headings(headings[0], headings[1], headings[2]);
        }
        if (angles.length > 0) {
            crowd.angles(angles[0]);
        }
        if (orientations.length > 0) {
            crowd.orientations(orientations[0], orientations[1], orientations[2], orientations[3]);
        }
    }

    private void spawn(Scene.Start start, int number) {
        Track track = tracks.get(start.path());
        long handle = crowd.add(track, start.share() * track.length(), start.speed(), EndMode.LOOP);
        if (lanes) {
            crowd.setLane(handle, (float) (((number + 1) % 4 - 1.5) * track.length() / 1000));
        }
        if (drivers.length > 0) {
            crowd.traffic().drive(handle, drivers[number]);
        }
        if (acceleration) {
            retarget(handle, start.speed());
        }
    }

    /**
     * Gives a follower a new target speed, about its usual one. The next target comes long before this one is reached.
     */
    private void retarget(long handle, float usual) {
        float rate = Math.max(1e-9f, Math.abs(usual) / (4 * Script.FRAMES_A_TARGET * seconds));
        crowd.accelerate(handle, Math.abs(crowd.speed(handle)) < Math.abs(usual) ? 2 * usual : 0, rate);
    }
}
