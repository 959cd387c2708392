package dev.caravan;

/** What a sweep over the blocks writes. Every one first deals with the crossings that are still due. */
enum Pass {
    NOTHING,
    POSITIONS,
    HEADINGS,
    ANGLES,
    ORIENTATIONS
}
