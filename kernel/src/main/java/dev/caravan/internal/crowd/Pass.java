package dev.caravan.internal.crowd;

/** What a sweep over the blocks writes. Every one first moves the blocks that are a frame behind. */
enum Pass {
    NOTHING,
    /** Leaves all that can cause an event in each block's {@link Backlog}. */
    BACKLOGS,
    /** The same, and notes who has passed a waypoint or marker. */
    BACKLOGS_WITH_LANDMARKS,
    POSITIONS,
    HEADINGS,
    ANGLES,
    ORIENTATIONS
}
