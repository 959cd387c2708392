package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.apache.batik.parser.PointsHandler;
import org.apache.batik.parser.PointsParser;
import org.jsoup.nodes.Element;

/** Draws SVG's shape elements, each from the start and in the direction that the specification gives. */
final class Shapes {
    static final Set<String> NAMES = Set.of("path", "line", "polyline", "polygon", "rect", "circle", "ellipse");

    private Shapes() {}

    static void draw(Element shape, Viewport viewport, Pen pen) {
        ToDoubleFunction<String> length = attribute -> viewport.length(shape, attribute, 0);
        switch (shape.tagName()) {
            case "path" -> PathData.draw(shape.attr("d").equals("none") ? "" : shape.attr("d"), pen);
            case "line" -> {
                pen.moveTo(length.applyAsDouble("x1"), length.applyAsDouble("y1"));
                pen.lineTo(length.applyAsDouble("x2"), length.applyAsDouble("y2"));
            }
            case "polyline", "polygon" -> points(shape, pen);
            case "rect" -> {
                double width = size(shape, viewport, "width", 0);
                double height = size(shape, viewport, "height", 0);
                double rx = radius(shape, viewport, "rx", "ry");
                double ry = radius(shape, viewport, "ry", "rx");
                boolean round = rx > 0 && ry > 0;
                rectangle(
                        pen,
                        length.applyAsDouble("x"),
                        length.applyAsDouble("y"),
                        width,
                        height,
                        round ? Math.min(rx, width / 2) : 0,
                        round ? Math.min(ry, height / 2) : 0);
            }
            case "circle" ->
                ellipse(
                        pen,
                        length.applyAsDouble("cx"),
                        length.applyAsDouble("cy"),
                        size(shape, viewport, "r", 0),
                        size(shape, viewport, "r", 0));
            default ->
                ellipse(
                        pen,
                        length.applyAsDouble("cx"),
                        length.applyAsDouble("cy"),
                        radius(shape, viewport, "rx", "ry"),
                        radius(shape, viewport, "ry", "rx"));
        }
        pen.lift(false);
    }

    private static double radius(Element shape, Viewport viewport, String attribute, String other) {
        return size(shape, viewport, attribute, size(shape, viewport, other, 0));
    }

    private static double size(Element shape, Viewport viewport, String attribute, double absent) {
        double value = viewport.length(shape, attribute, absent);
        Problem.require(value >= 0, attribute + " is negative");
        return value;
    }

    private static void rectangle(Pen pen, double x, double y, double width, double height, double rx, double ry) {
        if (width == 0 || height == 0) {
            return;
        }
        double right = x + width;
        double bottom = y + height;
        pen.moveTo(x + rx, y);
        pen.lineTo(2 * rx == width ? pen.x : right - rx, y);
        pen.arcTo(rx, ry, 0, false, true, right, y + ry);
        pen.lineTo(right, 2 * ry == height ? pen.y : bottom - ry);
        pen.arcTo(rx, ry, 0, false, true, right - rx, bottom);
        pen.lineTo(2 * rx == width ? pen.x : x + rx, bottom);
        pen.arcTo(rx, ry, 0, false, true, x, bottom - ry);
        pen.lineTo(x, 2 * ry == height ? pen.y : y + ry);
        pen.arcTo(rx, ry, 0, false, true, x + rx, y);
        pen.close();
    }

    static void ellipse(Pen pen, double x, double y, double rx, double ry) {
        if (rx > 0 && ry > 0) {
            pen.moveTo(x + rx, y);
            pen.arcTo(rx, ry, 0, false, true, x, y + ry);
            pen.arcTo(rx, ry, 0, true, true, x + rx, y);
            pen.close();
        }
    }

    private static void points(Element shape, Pen pen) {
        PointsParser parser = new PointsParser();
        parser.setPointsHandler(new PointsHandler() {
            private boolean started;

            @Override
            public void startPoints() {
                started = false;
            }

            @Override
            public void point(float x, float y) {
                if (started) {
                    pen.lineTo(x, y);
                } else {
                    pen.moveTo(x, y);
                }
                started = true;
            }

            @Override
            public void endPoints() {
                if (started && shape.tagName().equals("polygon")) {
                    pen.close();
                }
            }
        });
        parser.parse(shape.attr("points"));
    }
}
