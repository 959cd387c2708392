package dev.caravan.bench.scenes;

import dev.caravan.EndMode;
import dev.caravan.Followers;
import dev.caravan.Track;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;

/** Crowds that are hard on the kernel, and variations of the standard frame. */
public enum Case {
    STANDARD("the standard frame"),
    OWN_TRACKS("every follower on its own track"),
    STEPS_100("NUM_STEPS 100"),
    DENSE_AND_FAST("a dense circuit at high speed"),
    REVERSING("half of the crowd reversing"),
    CHURN("5% removed and added each frame"),

    SIXTEEN("a crowd of 16"),
    RESTING("everyone at rest at an end"),

    MILLION("a million, one thread"),
    MILLION_TWO_THREADS("a million, two threads");

    private final String label;

    Case(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public Scene scene() {
        Scene standard = Scene.standard();
        return switch (this) {
            case OWN_TRACKS -> Scene.standard(2, standard.followers());
            case STEPS_100 -> standard.withSteps(100);
            case DENSE_AND_FAST -> standard.withPaths(List.of(denseCircuit())).withSpeeds(600, 1200);
            case REVERSING -> standard.withSpeeds(-240, 240);

            case SIXTEEN -> standard.withFollowers(16);
            case MILLION, MILLION_TWO_THREADS -> standard.withFollowers(1_000_000);
            default -> standard;
        };
    }

    public KernelMover onKernel(Scene scene) {
        KernelMover mover = this == CHURN ? new Churning(scene) : new KernelMover(scene);
        Followers crowd = mover.crowd();
        if (this == RESTING) {
            IntStream.range(0, crowd.size()).forEach(slot -> crowd.setEndMode(crowd.handleAt(slot), EndMode.STOP));
            crowd.advance(1000);
        } else if (this == MILLION_TWO_THREADS) {
            crowd.useThreads(new ForkJoinPool(1), 2);
        }
        return mover;
    }

    /** Points about 5 apart, as a surveyed circuit has them. */
    private static NamedPath denseCircuit() {
        return new NamedPath(
                "circuit",
                "",
                Curve.UNIFORM,
                2,
                true,
                Track.of(Scene.standard(2, 1).paths().get(0).spline()).evenPoints(720));
    }

    /** Each removed follower is added again at a place of its own, so the crowd does not drift into a pattern. */
    private static final class Churning extends KernelMover {
        private final Scene.Start[] starts;
        private int next;

        Churning(Scene scene) {
            super(scene);
            starts = scene.starts();
        }

        @Override
        public void frame() {
            for (int i = 0; i < count / 20; i++) {
                next = (next + 1) % count;
                Scene.Start start = starts[next];
                Track track = tracks.get(start.path());
                crowd.remove(crowd.handleAt((int) (start.share() * count)));
                crowd.add(track, start.share() * track.length(), start.speed(), EndMode.LOOP);
            }
            super.frame();
        }
    }
}
