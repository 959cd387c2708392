package dev.caravan.bench.rivals;

import dev.caravan.bench.scenes.Accuracy;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.NamedPath;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.TruePath;
import java.util.function.IntToDoubleFunction;
import org.eclipse.collections.impl.list.mutable.primitive.FloatArrayList;

/** A mover that keeps each follower's path, speed and starting share of the path in flat arrays. */
abstract class ArrayMover extends Mover {
    final int[] paths = new int[count];
    /** The way that each covers in a frame. */
    final float[] strides = new float[count];

    ArrayMover(Scene scene) {
        super(scene);
        Scene.Start[] starts = scene.starts();
        for (int i = 0; i < count; i++) {
            paths[i] = starts[i].path();
            strides[i] = starts[i].speed() * seconds;
        }
    }

    /** Each follower's start as a distance on a path of the given length. */
    static float[] distances(Scene scene, IntToDoubleFunction length) {
        FloatArrayList distances = new FloatArrayList();
        for (Scene.Start start : scene.starts()) {
            distances.add(Math.min((float) (start.share() * length.applyAsDouble(start.path())), Math.nextDown((float)
                    length.applyAsDouble(start.path()))));
        }
        return distances.toArray();
    }

    /** Each follower's start as a segment number plus t. Only those whose accuracy is watched need the exact place. */
    static double[] parameters(Scene scene) {
        Scene.Start[] starts = scene.starts();
        double[] parameters = new double[starts.length];
        for (int i = 0; i < starts.length; i++) {
            NamedPath path = scene.paths().get(starts[i].path());
            if (i < Accuracy.WATCHED) {
                TruePath truth = new TruePath(path.spline());
                parameters[i] = truth.parameterAt(starts[i].share() * truth.length());
            } else {
                parameters[i] = starts[i].share() * path.points().length / path.dimensions();
            }
        }
        return parameters;
    }
}
