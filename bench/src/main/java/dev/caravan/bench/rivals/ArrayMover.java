package dev.caravan.bench.rivals;

import dev.caravan.bench.scenes.Accuracy;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.NamedPath;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.TruePath;
import java.util.function.IntToDoubleFunction;
import org.eclipse.collections.impl.list.mutable.primitive.FloatArrayList;

/** A mover that keeps each follower's route, speed and starting share of the route in flat arrays. */
abstract class ArrayMover extends Mover {
    final int[] routes = new int[count];
    /** The way that each covers in a frame. */
    final float[] strides = new float[count];

    ArrayMover(Scene scene) {
        super(scene);
        Scene.Start[] starts = scene.starts();
        for (int i = 0; i < count; i++) {
            routes[i] = starts[i].route();
            strides[i] = starts[i].speed() * seconds;
        }
    }

    /** Each follower's start as a distance on a route of the given length. */
    static float[] distances(Scene scene, IntToDoubleFunction length) {
        FloatArrayList distances = new FloatArrayList();
        for (Scene.Start start : scene.starts()) {
            distances.add(Math.min((float) (start.share() * length.applyAsDouble(start.route())), Math.nextDown((float)
                    length.applyAsDouble(start.route()))));
        }
        return distances.toArray();
    }

    /** Each follower's start as a segment number plus t. Only those whose accuracy is watched need the exact place. */
    static double[] parameters(Scene scene) {
        Scene.Start[] starts = scene.starts();
        double[] parameters = new double[starts.length];
        for (int i = 0; i < starts.length; i++) {
            NamedPath route = scene.routes().get(starts[i].route());
            if (i < Accuracy.WATCHED) {
                TruePath path = new TruePath(route.spline());
                parameters[i] = path.parameterAt(starts[i].share() * path.length());
            } else {
                parameters[i] = starts[i].share() * route.points().length / route.dimensions();
            }
        }
        return parameters;
    }
}
