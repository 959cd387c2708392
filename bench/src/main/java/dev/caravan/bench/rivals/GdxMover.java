package dev.caravan.bench.rivals;

import com.badlogic.gdx.math.CatmullRomSpline;
import com.badlogic.gdx.math.Vector;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.caravan.bench.scenes.Route;
import dev.caravan.bench.scenes.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * libGDX's way to constant speed: valueAt, with t stepped by the speed over the length of derivativeAt. Each follower
 * keeps its span, so that neither call has to find it, and both are at one t, so that they share their work.
 */
public final class GdxMover extends Rival {
    private final List<CatmullRomSpline<Vector2>> flat = new ArrayList<>();
    private final List<CatmullRomSpline<Vector3>> spatial = new ArrayList<>();
    private final int[] spans = new int[count];
    private final float[] ts = new float[count];
    /** How much t grows in the next frame. */
    private final float[] steps = new float[count];

    private final Vector2 point2 = new Vector2();
    private final Vector3 point3 = new Vector3();

    /** For closed uniform Catmull-Rom routes. */
    public GdxMover(Scene scene) {
        super(scene);
        for (Route route : scene.routes()) {
            if (route.dimensions() == 2) {
                flat.add(spline(route));
            } else {
                spatial.add(spatialSpline(route));
            }
        }
        double[] parameters = parameters(scene);
        for (int i = 0; i < count; i++) {
            spans[i] = (int) parameters[i];
            ts[i] = (float) (parameters[i] - spans[i]);
        }
        // With no steps yet, this moves nobody, and finds the first ones.
        frame();
    }

    static CatmullRomSpline<Vector2> spline(Route route) {
        double[] p = route.points();
        return new CatmullRomSpline<>(
                IntStream.range(0, p.length / 2)
                        .mapToObj(i -> new Vector2((float) p[2 * i], (float) p[2 * i + 1]))
                        .toArray(Vector2[]::new),
                true);
    }

    static CatmullRomSpline<Vector3> spatialSpline(Route route) {
        double[] p = route.points();
        return new CatmullRomSpline<>(
                IntStream.range(0, p.length / 3)
                        .mapToObj(i -> new Vector3((float) p[3 * i], (float) p[3 * i + 1], (float) p[3 * i + 2]))
                        .toArray(Vector3[]::new),
                true);
    }

    @Override
    public void frame() {
        if (z.length == 0) {
            for (int i = 0; i < count; i++) {
                move(flat.get(routes[i]), point2, i);
                x[i] = point2.x;
                y[i] = point2.y;
            }
        } else {
            for (int i = 0; i < count; i++) {
                move(spatial.get(routes[i]), point3, i);
                x[i] = point3.x;
                y[i] = point3.y;
                z[i] = point3.z;
            }
        }
    }

    private <T extends Vector<T>> void move(CatmullRomSpline<T> spline, T point, int i) {
        float t = ts[i] + steps[i];
        int span = spans[i];
        if (t >= 1 || t < 0) {
            int passed = (int) Math.floor(t);
            t -= passed;
            span = Math.floorMod(span + passed, spline.spanCount);
            spans[i] = span;
        }
        ts[i] = t;
        steps[i] = strides[i] / spline.derivativeAt(point, span, t).len();
        spline.valueAt(point, span, t);
    }
}
