package dev.caravan.bench.scenes;

import java.util.HashMap;
import java.util.Map;

/**
 * The worst errors of a mover, against the reference.
 *
 * @param position how far a follower is from where its speed should have taken it
 * @param speed the relative error of the way that it covers in one frame
 */
public record Accuracy(double position, double speed) {
    /** How many followers are compared with the reference. */
    public static final int WATCHED = 200;

    /** Runs a mover that has not moved yet. */
    public static Accuracy of(Mover mover, Scene scene, int frames) {
        return of(mover, scene, 1, frames);
    }

    /** Looks only from a later frame on. */
    public static Accuracy of(Mover mover, Scene scene, int firstWatched, int frames) {
        Scene.Start[] starts = scene.starts();
        Map<Integer, TruePath> truths = new HashMap<>();
        int watched = Math.min(starts.length, WATCHED);
        double[][] before = new double[watched][];
        double[][] trulyBefore = new double[watched][];
        double position = 0;
        double speed = 0;
        for (int frame = 1; frame <= frames; frame++) {
            mover.frame();
            for (int i = 0; i < watched && frame >= firstWatched; i++) {
                TruePath truth = truths.computeIfAbsent(
                        starts[i].path(),
                        path -> new TruePath(scene.paths().get(path).spline()));
                double[] right = truth.positionAt(
                        starts[i].share() * truth.length() + (double) starts[i].speed() * scene.seconds() * frame);
                double[] actual = mover.position(i);
                position = Math.max(position, Cubic.gap(right, actual));
                if (frame > firstWatched && starts[i].speed() != 0) {
                    speed = Math.max(
                            speed, Math.abs(Cubic.gap(before[i], actual) / Cubic.gap(trulyBefore[i], right) - 1));
                }
                before[i] = actual;
                trulyBefore[i] = right;
            }
        }
        return new Accuracy(position, speed);
    }
}
