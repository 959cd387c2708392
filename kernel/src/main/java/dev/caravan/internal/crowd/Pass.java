package dev.caravan.internal.crowd;

/** What a sweep over the blocks writes. Every one first moves the blocks that are a frame behind. */
enum Pass {
    NOTHING,
    /** Leaves all that can cause an event in each block's {@link Backlog}. */
    BACKLOGS,
    DISTANCES,
    REMAINING,
    POSITIONS,
    POSITIONS_AFTER,
    CHANNEL,
    HEADINGS,
    ANGLES,
    ORIENTATIONS,
    /** Runs a {@link BlockTask}. */
    TASK
}
