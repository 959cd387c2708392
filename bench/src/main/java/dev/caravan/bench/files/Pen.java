package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import java.awt.geom.AffineTransform;
import java.util.function.BiConsumer;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;

/** Draws the subpaths of one SVG element as Bézier control points, in the element's own units. */
final class Pen {
    /** Batik reads floats, so relative moves that are meant to end on the start miss it by about this share. */
    private static final double ROUNDING = 1e-6;

    double x;
    double y;

    private final BiConsumer<double[], Boolean> finished;
    private final DoubleArrayList points = new DoubleArrayList();

    /** @param finished gets each subpath that has a length, and whether it was closed */
    Pen(BiConsumer<double[], Boolean> finished) {
        this.finished = finished;
    }

    void moveTo(double toX, double toY) {
        lift(false);
        x = toX;
        y = toY;
        points.addAll(x, y);
    }

    void lineTo(double toX, double toY) {
        cubicTo(x + (toX - x) / 3, y + (toY - y) / 3, toX - (toX - x) / 3, toY - (toY - y) / 3, toX, toY);
    }

    void quadraticTo(double x1, double y1, double toX, double toY) {
        cubicTo(
                x + 2 * (x1 - x) / 3,
                y + 2 * (y1 - y) / 3,
                toX + 2 * (x1 - toX) / 3,
                toY + 2 * (y1 - toY) / 3,
                toX,
                toY);
    }

    void cubicTo(double x1, double y1, double x2, double y2, double toX, double toY) {
        Problem.require(points.notEmpty(), "it draws before its first M");
        if (x1 != x || y1 != y || x2 != x || y2 != y || toX != x || toY != y) {
            points.addAll(x1, y1, x2, y2, toX, toY);
            Limits.check(points.size() / 2, Limits.POINTS, "points");
        }
        x = toX;
        y = toY;
    }

    /** An elliptical arc as SVG gives it, in cubics of at most 30°, which are within 4e-7 of the radius. */
    void arcTo(double radiusX, double radiusY, double degrees, boolean large, boolean sweep, double toX, double toY) {
        if (radiusX == 0 || radiusY == 0 || (toX == x && toY == y)) {
            lineTo(toX, toY);
            return;
        }
        // In the space where the ellipse is a unit circle, with the chord's middle at the origin.
        AffineTransform space = AffineTransform.getTranslateInstance((x + toX) / 2, (y + toY) / 2);
        double turn = Math.toRadians(degrees);
        double halfX = (Math.cos(turn) * (x - toX) + Math.sin(turn) * (y - toY)) / 2 / Math.abs(radiusX);
        double halfY = (Math.cos(turn) * (y - toY) - Math.sin(turn) * (x - toX)) / 2 / Math.abs(radiusY);
        double half = Math.hypot(halfX, halfY);
        double grown = Math.max(1, half);
        space.rotate(turn);
        space.scale(Math.abs(radiusX) * grown, Math.abs(radiusY) * grown);
        double sine = half / grown;
        double toCentre = (large == sweep ? -1 : 1) * Math.sqrt(1 - sine * sine) / half;
        space.translate(toCentre * halfY, -toCentre * halfX);
        double start = Math.atan2(halfY / grown + toCentre * halfX, halfX / grown - toCentre * halfY);
        double angle = (sweep ? 1 : -1) * (large ? 2 * Math.PI - 2 * Math.asin(sine) : 2 * Math.asin(sine));
        int pieces = Math.max(1, (int) Math.ceil(Math.abs(angle) / (Math.PI / 6) - 1e-9));
        double handle = 4 / 3.0 * Math.tan(angle / pieces / 4);
        for (int piece = 1; piece <= pieces; piece++) {
            double a = start + angle * (piece - 1) / pieces;
            double b = start + angle * piece / pieces;
            double[] p = {
                Math.cos(a) - handle * Math.sin(a),
                Math.sin(a) + handle * Math.cos(a),
                Math.cos(b) + handle * Math.sin(b),
                Math.sin(b) - handle * Math.cos(b),
                Math.cos(b),
                Math.sin(b)
            };
            space.transform(p, 0, p, 0, 3);
            cubicTo(p[0], p[1], p[2], p[3], piece == pieces ? toX : p[4], piece == pieces ? toY : p[5]);
        }
    }

    void close() {
        Problem.require(points.notEmpty(), "it closes before its first M");
        double startX = points.get(0);
        double startY = points.get(1);
        double size = Math.max(Math.abs(points.max()), Math.abs(points.min()));
        if (points.size() > 2 && Math.hypot(x - startX, y - startY) <= ROUNDING * size) {
            shiftEnd(startX - x, startY - y);
            points.set(points.size() - 2, startX);
            points.set(points.size() - 1, startY);
        } else {
            lineTo(startX, startY);
        }
        lift(true);
        moveTo(startX, startY);
    }

    void lift(boolean closed) {
        if (points.size() > 2) {
            finished.accept(points.toArray(), closed);
        }
        points.clear();
    }

    /** The last handle moves with the end, so that a zero handle stays one. */
    private void shiftEnd(double dx, double dy) {
        points.set(points.size() - 4, points.get(points.size() - 4) + dx);
        points.set(points.size() - 3, points.get(points.size() - 3) + dy);
    }
}
