package dev.caravan.bench.comparisons;

import dev.caravan.Spline;
import dev.caravan.bench.scenes.Cubic;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.NamedPath;
import dev.caravan.bench.scenes.Scene;
import java.util.List;

/** Where the followers of the form study stand: each on a segment of a closed path, at a u. */
final class FormPlaces {
    final Scene scene;

    private final List<Spline> splines;
    private final Scene.Start[] starts;

    FormPlaces(Scene scene) {
        this.scene = scene;
        splines = scene.paths().stream().map(NamedPath::spline).toList();
        starts = scene.starts();
    }

    int path(int follower) {
        return starts[follower].path();
    }

    int segment(int follower) {
        return follower % segmentCount(path(follower));
    }

    int segmentCount(int path) {
        return splines.get(path).segmentCount();
    }

    float u(int follower) {
        return (float) starts[follower].share();
    }

    /** One axis of the kth of the four values that a form takes for a segment: its points, or its coefficients. */
    float value(Form form, int path, int segment, int k, int axis) {
        if (form == Form.COEFFICIENTS) {
            return (float) new Cubic(splines.get(path), segment).coefficient(axis, k);
        }
        int point = Math.floorMod(segment - 1 + k, segmentCount(path));
        return (float) scene.paths().get(path).points()[point * scene.dimensions() + axis];
    }

    double error(Mover mover) {
        double worst = 0;
        double[] right = new double[3];
        for (int i = 0; i < starts.length; i++) {
            splines.get(path(i)).pointAt(segment(i), u(i), right);
            worst = Math.max(worst, Cubic.gap(right, mover.position(i)));
        }
        return worst;
    }
}
