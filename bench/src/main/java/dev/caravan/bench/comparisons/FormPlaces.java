package dev.caravan.bench.comparisons;

import dev.caravan.Spline;
import dev.caravan.bench.scenes.Cubic;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.NamedPath;
import dev.caravan.bench.scenes.Scene;
import java.util.List;

/** Where the followers of the form study stand: each on a segment of a closed route, at a u. */
final class FormPlaces {
    final Scene scene;

    private final List<Spline> splines;
    private final Scene.Start[] starts;

    FormPlaces(Scene scene) {
        this.scene = scene;
        splines = scene.routes().stream().map(NamedPath::spline).toList();
        starts = scene.starts();
    }

    int route(int follower) {
        return starts[follower].route();
    }

    int segment(int follower) {
        return follower % segmentCount(route(follower));
    }

    int segmentCount(int route) {
        return splines.get(route).segmentCount();
    }

    float u(int follower) {
        return (float) starts[follower].share();
    }

    /** One axis of the kth of the four values that a form takes for a segment: its points, or its coefficients. */
    float value(Form form, int route, int segment, int k, int axis) {
        if (form == Form.COEFFICIENTS) {
            return (float) new Cubic(splines.get(route), segment).coefficient(axis, k);
        }
        int point = Math.floorMod(segment - 1 + k, segmentCount(route));
        return (float) scene.routes().get(route).points()[point * scene.dimensions() + axis];
    }

    double error(Mover mover) {
        double worst = 0;
        double[] right = new double[3];
        for (int i = 0; i < starts.length; i++) {
            splines.get(route(i)).pointAt(segment(i), u(i), right);
            worst = Math.max(worst, Cubic.gap(right, mover.position(i)));
        }
        return worst;
    }
}
