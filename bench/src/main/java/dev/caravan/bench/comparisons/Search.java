package dev.caravan.bench.comparisons;

import dev.caravan.bench.scenes.Cubic;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.NamedPath;
import dev.caravan.bench.scenes.Scene;
import java.util.List;

/** Ways to find the cell of a distance in one segment's chord table. Everything else in the frame is the same. */
public enum Search {
    BINARY("binary"),
    LINEAR("linear"),
    /** Linear, from the follower's last cell. */
    CURSOR("cursor"),
    /** Linear, from the first cell of one of as many equal stretches as there are cells. */
    BUCKETS("buckets"),
    /** The kernel's way: a copy of the last cell, then up to three guesses from the progress through it, then binary. */
    GUESS("Caravan's");

    private final String label;

    Search(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** How far a follower goes in a frame, as shares of the segment. */
    public enum Moves {
        SMALL("small moves", 0.001, 0.003),
        /** Each follower has a stride of its own, anywhere up to nearly the whole segment. */
        RANDOM("jumps", 0, 0.95);

        private final String label;
        private final double least;
        private final double most;

        Moves(String label, double least, double most) {
            this.label = label;
            this.least = least;
            this.most = most;
        }

        /** The name of a setting in saved results. */
        public String doing(Work work) {
            return label + ", " + work.label;
        }
    }

    /** What a frame does, and on how many tables. */
    public enum Work {
        /** Only finds the t of a distance, in one table. The crowd is too large for a branch predictor to learn. */
        LOOKUP("lookup alone", 10_000, 0),
        POINT("with the point", 10_000, 0),
        /** The lookup alone, with each follower on any of many copies of the table. */
        COLD("128 MB of tables", 1_000_000, 128 << 20);

        private final String label;
        private final int followers;
        final int tableBytes;

        Work(String label, int followers, int tableBytes) {
            this.label = label;
            this.followers = followers;
            this.tableBytes = tableBytes;
        }

        public int followers() {
            return followers;
        }
    }

    /** A crowd on the first segment of the standard scene. */
    public static Scene scene(Moves moves, int followers) {
        Cubic first = new Cubic(Scene.standard(2, 1).paths().get(0).spline(), 0);
        double[] handles = new double[8];
        for (int axis = 0; axis < 2; axis++) {
            handles[axis] = first.point(0)[axis];
            handles[2 + axis] = first.point(0)[axis] + first.slope(axis, 0) / 3;
            handles[4 + axis] = first.point(1)[axis] - first.slope(axis, 1) / 3;
            handles[6 + axis] = first.point(1)[axis];
        }
        NamedPath path = new NamedPath("segment", "", Curve.BEZIER, 2, false, handles);
        double perFrame = 60 * path.length();
        return Scene.standard(2, 1)
                .withPaths(List.of(path))
                .withFollowers(followers)
                .withSpeeds(moves.least * perFrame, moves.most * perFrame);
    }

    public Mover create(Scene scene, Work work, int steps) {
        return new SearchCrowd(scene, this, work, steps);
    }
}
