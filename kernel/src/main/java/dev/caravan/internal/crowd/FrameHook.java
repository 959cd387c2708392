package dev.caravan.internal.crowd;

/** What steers a crowd's followers: it is called on either side of each frame that has a length. */
public interface FrameHook {
    /** Every block is up to date, and the events are empty. */
    void beforeFrame(float seconds);

    void afterFrame(float seconds);
}
