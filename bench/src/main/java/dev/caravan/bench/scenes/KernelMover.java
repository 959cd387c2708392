package dev.caravan.bench.scenes;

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

    final ExtraWork extras;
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
        extras = new ExtraWork(scene, crowd, tracks);
        events = scene.extras().contains(Extra.EVENTS) ? crowd.recordEvents(count, EventKind.values()) : null;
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
        extras.beforeAdvance();
        crowd.advance(seconds);
        if (z.length == 0) {
            crowd.positions(x, y);
        } else {
            crowd.positions(x, y, z);
        }
        extras.write();
        for (int i = 0; events != null && i < events.size(); i++) {
            eventSum += events.handle(i);
        }
    }
}
