package dev.caravan.bench.scenes;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Fits paths into a picture. Of a 3D path it shows the two axes along which it extends most. */
public final class Projection {
    private final int across;
    private final int down;
    private final double scale;
    private final double flip;
    private final double left;
    private final double top;

    public Projection(List<NamedPath> paths, Rectangle2D area, boolean yUp) {
        Bounds bounds = new Bounds(paths);
        int unseen = bounds.extent(2) <= Math.min(bounds.extent(0), bounds.extent(1))
                ? 2
                : bounds.extent(1) <= bounds.extent(0) ? 1 : 0;
        across = unseen == 0 ? 1 : 0;
        down = unseen == 2 ? 1 : 2;
        scale = 0.86 * Math.min(area.getWidth() / bounds.extent(across), area.getHeight() / bounds.extent(down));
        flip = yUp ? -1 : 1;
        left = area.getCenterX() - scale * bounds.centre(across);
        top = area.getCenterY() - flip * scale * bounds.centre(down);
    }

    public int across() {
        return across;
    }

    public int down() {
        return down;
    }

    public double x(double coordinate) {
        return left + scale * coordinate;
    }

    public double y(double coordinate) {
        return top + flip * scale * coordinate;
    }

    /** The way up or down the picture that the second axis runs: 1 or −1. */
    public double flip() {
        return flip;
    }

    /** Where the point whose coordinates start at an index is drawn. */
    public Point2D point(double[] coordinates, int at) {
        return new Point2D.Double(x(coordinates[at + across]), y(coordinates[at + down]));
    }

    /** Changes that point so that it is drawn at a pixel. */
    public void move(double[] coordinates, int at, Point2D pixel) {
        coordinates[at + across] = (pixel.getX() - left) / scale;
        coordinates[at + down] = (pixel.getY() - top) / scale / flip;
    }
}
