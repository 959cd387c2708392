package dev.caravan;

/**
 * The work of the warm-up thread. It first runs a small crowd, so that the classes of a frame are loaded and compiled
 * before the caller's first one, and then readies the vector loop.
 */
final class WarmUp implements Runnable {
    private static final int FOLLOWERS = 300;
    private static final int FRAMES = 400;

    private final boolean vectors;

    WarmUp(boolean vectors) {
        this.vectors = vectors;
    }

    @Override
    public void run() {
        try {
            rehearse();
        } finally {
            if (vectors) {
                new VectorWarmUp().run();
            }
        }
    }

    private static void rehearse() {
        Track track = Track.withSteps(
                Waypoints.xy(0, 0, 90, 10, 100, 30, 0, 100).closed().catmullRom(), 8);
        Followers crowd = Followers.in2D(FOLLOWERS);
        for (int i = 0; i < FOLLOWERS; i++) {
            crowd.add(track, i, 50f + i / 3f, EndMode.LOOP);
        }
        float[] x = new float[FOLLOWERS];
        float[] y = new float[FOLLOWERS];
        for (int frame = 0; frame < FRAMES; frame++) {
            crowd.advance(1 / 60f);
            crowd.positions(x, y);
        }
    }
}
