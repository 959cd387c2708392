package dev.caravan.bench.scenes;

import dev.caravan.Followers;
import dev.caravan.Track;
import java.util.List;

/** Cars on 2D roads, in metres and seconds, as the viewer shows them. */
public interface Town {
    Followers crowd();

    List<Track> roads();

    List<Track> streetsWithLights();

    /** The speed of a car that nothing holds up. */
    float cruise();

    /** A sixtieth of a second. */
    void frame();

    double[] position(int slot);
}
