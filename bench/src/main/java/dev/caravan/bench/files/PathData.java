package dev.caravan.bench.files;

import java.util.regex.Pattern;
import org.apache.batik.parser.PathHandler;
import org.apache.batik.parser.PathParser;

/** Draws SVG path data, as Batik parses it, with a pen. */
final class PathData implements PathHandler {
    /** A comma before a command is outside the grammar, but browsers draw it. */
    private static final Pattern STRAY_COMMA = Pattern.compile(",(?=\\s*+([A-DF-Za-df-z]|$))");

    private final Pen pen;
    private double handleX;
    private double handleY;
    /** The degree of the last command if it was a curve: only then is its handle mirrored. */
    private int degree;

    private PathData(Pen pen) {
        this.pen = pen;
    }

    static void draw(String data, Pen pen) {
        PathParser parser = new PathParser();
        parser.setPathHandler(new PathData(pen));
        parser.parse(STRAY_COMMA.matcher(data).replaceAll(" "));
    }

    @Override
    public void startPath() {
        degree = 0;
    }

    @Override
    public void endPath() {
        pen.lift(false);
    }

    @Override
    public void movetoRel(float x, float y) {
        pen.moveTo(pen.x + x, pen.y + y);
        degree = 0;
    }

    @Override
    public void movetoAbs(float x, float y) {
        pen.moveTo(x, y);
        degree = 0;
    }

    @Override
    public void closePath() {
        pen.close();
        degree = 0;
    }

    @Override
    public void linetoRel(float x, float y) {
        line(pen.x + x, pen.y + y);
    }

    @Override
    public void linetoAbs(float x, float y) {
        line(x, y);
    }

    @Override
    public void linetoHorizontalRel(float x) {
        line(pen.x + x, pen.y);
    }

    @Override
    public void linetoHorizontalAbs(float x) {
        line(x, pen.y);
    }

    @Override
    public void linetoVerticalRel(float y) {
        line(pen.x, pen.y + y);
    }

    @Override
    public void linetoVerticalAbs(float y) {
        line(pen.x, y);
    }

    @Override
    public void curvetoCubicRel(float x1, float y1, float x2, float y2, float x, float y) {
        cubic(pen.x + x1, pen.y + y1, pen.x + x2, pen.y + y2, pen.x + x, pen.y + y);
    }

    @Override
    public void curvetoCubicAbs(float x1, float y1, float x2, float y2, float x, float y) {
        cubic(x1, y1, x2, y2, x, y);
    }

    @Override
    public void curvetoCubicSmoothRel(float x2, float y2, float x, float y) {
        cubic(mirroredX(3), mirroredY(3), pen.x + x2, pen.y + y2, pen.x + x, pen.y + y);
    }

    @Override
    public void curvetoCubicSmoothAbs(float x2, float y2, float x, float y) {
        cubic(mirroredX(3), mirroredY(3), x2, y2, x, y);
    }

    @Override
    public void curvetoQuadraticRel(float x1, float y1, float x, float y) {
        quadratic(pen.x + x1, pen.y + y1, pen.x + x, pen.y + y);
    }

    @Override
    public void curvetoQuadraticAbs(float x1, float y1, float x, float y) {
        quadratic(x1, y1, x, y);
    }

    @Override
    public void curvetoQuadraticSmoothRel(float x, float y) {
        quadratic(mirroredX(2), mirroredY(2), pen.x + x, pen.y + y);
    }

    @Override
    public void curvetoQuadraticSmoothAbs(float x, float y) {
        quadratic(mirroredX(2), mirroredY(2), x, y);
    }

    @Override
    public void arcRel(float rx, float ry, float rotation, boolean large, boolean sweep, float x, float y) {
        pen.arcTo(rx, ry, rotation, large, sweep, pen.x + x, pen.y + y);
        degree = 0;
    }

    @Override
    public void arcAbs(float rx, float ry, float rotation, boolean large, boolean sweep, float x, float y) {
        pen.arcTo(rx, ry, rotation, large, sweep, x, y);
        degree = 0;
    }

    private void line(double x, double y) {
        pen.lineTo(x, y);
        degree = 0;
    }

    private void quadratic(double x1, double y1, double x, double y) {
        pen.quadraticTo(x1, y1, x, y);
        remember(x1, y1, 2);
    }

    private void cubic(double x1, double y1, double x2, double y2, double x, double y) {
        pen.cubicTo(x1, y1, x2, y2, x, y);
        remember(x2, y2, 3);
    }

    private void remember(double x, double y, int ofDegree) {
        handleX = x;
        handleY = y;
        degree = ofDegree;
    }

    private double mirroredX(int ofDegree) {
        return degree == ofDegree ? 2 * pen.x - handleX : pen.x;
    }

    private double mirroredY(int ofDegree) {
        return degree == ofDegree ? 2 * pen.y - handleY : pen.y;
    }
}
