package dev.caravan.internal.crowd;

/** What a sweep over the blocks writes. Every one first deals with the crossings that are still due. */
public enum Pass {
    NOTHING,
    POSITIONS,
    HEADINGS,
    ANGLES,
    ORIENTATIONS
}
