package dev.caravan.bench.comparisons;

import dev.caravan.bench.scenes.Mover;
import java.util.Arrays;

/**
 * The forms as a game usually has them, one follower at a time. A path is a list of point objects, and a follower has an
 * index into it, which wraps round by a remainder.
 */
final class SingleForms extends Mover {
    private final Form form;
    /** The points of each path. For {@link Form#COEFFICIENTS}, a path has four for each segment. */
    private final Point[][] paths = new Point[count][];

    private final int[] segments = new int[count];
    private final float[] us = new float[count];

    SingleForms(FormPlaces places, Form form) {
        super(places.scene);
        this.form = form;
        int each = form == Form.COEFFICIENTS ? 4 : 1;
        Point[][] all = new Point[places.scene.paths().size()][];
        for (int path = 0; path < all.length; path++) {
            all[path] = new Point[each * places.segmentCount(path)];
            for (int i = 0; i < all[path].length; i++) {
                all[path][i] = new Point(
                        places.value(form, path, i / each, i % each, 0),
                        places.value(form, path, i / each, i % each, 1),
                        z.length == 0 ? 0 : places.value(form, path, i / each, i % each, 2));
            }
        }
        Arrays.setAll(paths, i -> all[places.path(i)]);
        Arrays.setAll(segments, places::segment);
        for (int i = 0; i < count; i++) {
            us[i] = places.u(i);
        }
    }

    /** A fork runs one form, so the JIT compiles only its branch. */
    @Override
    public void frame() {
        for (int i = 0; i < count; i++) {
            Point[] points = paths[i];
            int first = segments[i];
            if (form == Form.COEFFICIENTS) {
                polynomial(i, points[4 * first], points[4 * first + 1], points[4 * first + 2], points[4 * first + 3]);
                continue;
            }
            Point p0 = points[first];
            Point p1 = points[(first + 1) % points.length];
            Point p2 = points[(first + 2) % points.length];
            Point p3 = points[(first + 3) % points.length];
            if (form == Form.LONG) {
                longForm(i, p0, p1, p2, p3);
            } else {
                weighted(i, p0, p1, p2, p3);
            }
        }
    }

    private void weighted(int i, Point p0, Point p1, Point p2, Point p3) {
        float u = us[i];
        boolean horner = form == Form.HORNER;
        float w0 = horner ? CatmullRom.horner0(u) : CatmullRom.weight0(u);
        float w1 = horner ? CatmullRom.horner1(u) : CatmullRom.weight1(u);
        float w2 = horner ? CatmullRom.horner2(u) : CatmullRom.weight2(u);
        float w3 = horner ? CatmullRom.horner3(u) : CatmullRom.weight3(u);
        x[i] = p0.x * w0 + p1.x * w1 + p2.x * w2 + p3.x * w3;
        y[i] = p0.y * w0 + p1.y * w1 + p2.y * w2 + p3.y * w3;
        if (z.length > 0) {
            z[i] = p0.z * w0 + p1.z * w1 + p2.z * w2 + p3.z * w3;
        }
    }

    private void longForm(int i, Point p0, Point p1, Point p2, Point p3) {
        float u = us[i];
        x[i] = CatmullRom.longForm(p0.x, p1.x, p2.x, p3.x, u);
        y[i] = CatmullRom.longForm(p0.y, p1.y, p2.y, p3.y, u);
        if (z.length > 0) {
            z[i] = CatmullRom.longForm(p0.z, p1.z, p2.z, p3.z, u);
        }
    }

    private void polynomial(int i, Point c0, Point c1, Point c2, Point c3) {
        float u = us[i];
        x[i] = CatmullRom.polynomial(c0.x, c1.x, c2.x, c3.x, u);
        y[i] = CatmullRom.polynomial(c0.y, c1.y, c2.y, c3.y, u);
        if (z.length > 0) {
            z[i] = CatmullRom.polynomial(c0.z, c1.z, c2.z, c3.z, u);
        }
    }

    private record Point(float x, float y, float z) {}
}
