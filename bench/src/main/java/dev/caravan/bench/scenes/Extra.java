package dev.caravan.bench.scenes;

/** What a frame can do besides positions. */
public enum Extra {
    HEADINGS,
    EVENTS,
    LANES,
    TRAFFIC,
    SPEEDS,
    ACCELERATION,
    ANGLES,
    ORIENTATIONS,
    RESPAWNS
}
