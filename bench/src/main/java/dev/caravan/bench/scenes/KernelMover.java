package dev.caravan.bench.scenes;

import dev.caravan.Driver;
import dev.caravan.EndMode;
import dev.caravan.EventKind;
import dev.caravan.Events;
import dev.caravan.Followers;
import dev.caravan.Track;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scene on Caravan's kernel, through its public calls, as a game would run it. */
public class KernelMover extends Mover {
    protected final Followers crowd;
    protected final List<Track> tracks;

    private final float[][] headings;
    private final @Nullable Events events;
    /** Reading the events is part of their cost. */
    protected long eventSum;

    public KernelMover(Scene scene) {
        this(scene, scene.tracks());
    }

    /** @param tracks in place of the scene's own; with none, the crowd is left empty */
    KernelMover(Scene scene, List<Track> tracks) {
        super(scene);
        this.tracks = tracks;
        crowd = scene.dimensions() == 2 ? Followers.in2D(count) : Followers.in3D(count);
        for (Scene.Start start : tracks.isEmpty() ? new Scene.Start[0] : scene.starts()) {
            Track track = tracks.get(start.route());
            long handle = crowd.add(track, start.share() * track.length(), start.speed(), EndMode.LOOP);
            if (scene.extras().contains(Extra.LANES)) {
                crowd.setLane(handle, (float) ((crowd.size() % 4 - 1.5) * track.length() / 1000));
            }
        }
        if (scene.extras().contains(Extra.TRAFFIC)) {
            drive();
        }
        headings = new float[scene.extras().contains(Extra.HEADINGS) ? scene.dimensions() : 0][count];
        events = scene.extras().contains(Extra.EVENTS) ? crowd.recordEvents(count, EventKind.values()) : null;
    }

    /** Makes everyone a driver who wants its present speed. Gap and headway each take a third of its share of the road. */
    final void drive() {
        double third = tracks.stream().mapToDouble(Track::length).sum() / count / 3;
        for (int slot = 0; slot < count; slot++) {
            long handle = crowd.handleAt(slot);
            float speed = crowd.speed(handle);
            float scale = Math.max(speed, 1e-6f);
            crowd.traffic().drive(handle, Driver.of(speed, scale / 2, scale).keepingGap((float) third, (float)
                    (third / scale)));
        }
    }

    public final Followers crowd() {
        return crowd;
    }

    public final List<Track> tracks() {
        return tracks;
    }

    public final long trackBytes() {
        return Footprint.of(tracks.toArray());
    }

    public final long followerBytes() {
        return Footprint.of(Stream.concat(Stream.of(crowd), tracks.stream()).toArray()) - trackBytes();
    }

    @Override
    public void frame() {
        crowd.advance(seconds);
        if (z.length == 0) {
            crowd.positions(x, y);
        } else {
            crowd.positions(x, y, z);
        }
        if (headings.length == 2) {
            crowd.headings(headings[0], headings[1]);
        } else if (headings.length == 3) {
            crowd.headings(headings[0], headings[1], headings[2]);
        }
        for (int i = 0; events != null && i < events.size(); i++) {
            eventSum += events.handle(i);
        }
    }
}
