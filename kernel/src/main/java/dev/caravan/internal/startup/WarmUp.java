package dev.caravan.internal.startup;

import dev.caravan.internal.curve.ControlPolygon;
import dev.caravan.internal.curve.Curves;
import dev.caravan.internal.curve.Ends;
import dev.caravan.internal.frame.Crowd;
import dev.caravan.internal.frame.Editor;
import dev.caravan.internal.loops.LoopChoice;
import dev.caravan.internal.loops.VectorProbe;
import dev.caravan.internal.loops.VectorWarmUp;
import dev.caravan.internal.motion.Follower;
import dev.caravan.internal.outputs.Outputs;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.track.Tracks;
import java.util.concurrent.CountDownLatch;

/**
 * The work of the warm-up thread. It first runs a small crowd, so that the classes of a frame are loaded and compiled
 * before the caller's first one, and then readies the vector loop.
 */
public final class WarmUp implements Startup.Task, Runnable {
    /** A full block and a partial one, for about as many frames as it takes C2 to start on their loops. */
    private static final int FOLLOWERS = 600;

    private static final int FRAMES = 1000;

    private final boolean vectors = VectorProbe.findsModule();
    private final CountDownLatch decided = new CountDownLatch(vectors ? 1 : 0);

    @Override
    public void start() {
        Thread thread = new Thread(this, "caravan-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void awaitEnd() throws InterruptedException {
        decided.await();
    }

    @Override
    public void run() {
        try {
            rehearse();
            loadBufferScope();
        } finally {
            if (vectors) {
                readyVectors();
            }
        }
    }

    private void readyVectors() {
        try {
            new VectorWarmUp().run();
        } catch (LinkageError e) {
            LoopChoice.stayPlain("this JVM cannot load the vector loop (" + e + ")");
        } finally {
            decided.countDown();
        }
    }

    /** Until this class is loaded, JDK 17 cannot inline a put into a direct buffer, which then takes five times as long. */
    private static void loadBufferScope() {
        try {
            Class.forName("jdk.internal.misc.ScopedMemoryAccess$Scope", false, null);
        } catch (ClassNotFoundException otherJvm) {
            // Then this JVM has no such trouble.
        }
    }

    private static void rehearse() {
        ControlPolygon points = new ControlPolygon(new double[] {0, 0, 90, 10, 100, 30, 0, 100}, 2, Ends.CLOSED);
        TrackData track = Tracks.withSteps(Curves.catmullRom(points, 0, 0), 8);
        Crowd crowd = new Crowd(2, FOLLOWERS);
        Editor editor = new Editor(crowd);
        Outputs outputs = new Outputs(crowd);
        for (int i = 0; i < FOLLOWERS; i++) {
            editor.add(track, null, i, 50f + i / 3f, Follower.LOOPS);
        }
        float[] x = new float[FOLLOWERS];
        float[] y = new float[FOLLOWERS];
        for (int frame = 0; frame < FRAMES; frame++) {
            crowd.advance(1 / 60f);
            outputs.destination.columns(x, y);
            outputs.writePositions();
        }
    }
}
