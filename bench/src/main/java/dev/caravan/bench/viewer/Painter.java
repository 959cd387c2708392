package dev.caravan.bench.viewer;

import dev.caravan.Simd;
import dev.caravan.Spline;
import dev.caravan.Track;
import dev.caravan.bench.base.Pictures;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.NamedPath;
import dev.caravan.bench.scenes.Projection;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Locale;

/** Draws a world. The crowd goes straight into pixels, because Java2D cannot draw 100,000 lines in a frame. */
final class Painter {
    private static final int HEADER = 62;
    private static final int MAX_CROSSES = 2000;
    private static final int SPACED_POINTS_PER_SEGMENT = 8;
    private static final Color BACKGROUND = new Color(0x10151C);

    final Projection projection;
    final BufferedImage picture;

    private final World world;
    private final BufferedImage trails;
    /** The paths and their points, redrawn only when they change. */
    private final BufferedImage still;

    private int drawnEdition = -1;

    Painter(World world, int width, int height, boolean yUp) {
        this.world = world;
        projection = new Projection(
                world.paths, new Rectangle2D.Double(0, HEADER, width, Math.max(1, height - HEADER)), yUp);
        picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        trails = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        still = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    }

    /** Fades the trails, and stamps each follower as a dot with a short line along its heading. */
    void stampCrowd() {
        int[] pixels = ((DataBufferInt) trails.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = ((((pixels[i] >>> 24) * 230) >> 8) << 24) | 0x2B8CD6;
        }
        int width = trails.getWidth();
        int length = world.crowd.size() > 5000 ? 2 : 6;
        for (int slot = 0; slot < world.crowd.size(); slot++) {
            double x = projection.x(world.positions[projection.across()][slot]);
            double y = projection.y(world.positions[projection.down()][slot]);
            for (int k = 0; k < length; k++) {
                int column = (int) (x + k * world.headings[projection.across()][slot]);
                int row = (int) (y + k * projection.flip() * world.headings[projection.down()][slot]);
                if (column >= 0 && column < width && row >= 0 && row < trails.getHeight()) {
                    pixels[row * width + column] = k == length - 1 ? 0xFFFFFFFF : 0xFF8FD3FF;
                }
            }
        }
    }

    void paint() {
        if (drawnEdition != world.edition) {
            paintPaths();
            drawnEdition = world.edition;
        }
        Graphics2D graphics = Pictures.smooth(picture.createGraphics());
        graphics.setBackground(BACKGROUND);
        graphics.clearRect(0, 0, picture.getWidth(), picture.getHeight());
        graphics.drawImage(trails, 0, 0, null);
        graphics.drawImage(still, 0, 0, null);
        graphics.setColor(new Color(0x4BE37A));
        graphics.setStroke(new BasicStroke(3));
        cross(graphics, projection.point(world.marker(), 0), 11);
        graphics.setColor(Color.WHITE);
        graphics.drawString(
                (world.constantSpeed ? "constant speed, NUM_STEPS " + world.steps : "by parameter") + "     marker at "
                        + Text.number(world.markerDistance()) + "     " + Text.number(world.crowd.size())
                        + " followers     kernel " + String.format(Locale.ROOT, "%.3f", world.kernelMillis)
                        + " ms a frame, " + (Simd.isActive() ? "vector" : "plain") + " loop",
                14,
                22);
        graphics.setColor(new Color(0x9AA7B6));
        graphics.drawString(
                "← → marker     M parameter or constant speed     ↑ ↓ NUM_STEPS     E equal spacing     + − crowd     drag a cross     Esc quit",
                14,
                44);
        graphics.dispose();
    }

    private void paintPaths() {
        Graphics2D graphics = Pictures.smooth(still.createGraphics());
        graphics.setBackground(new Color(0, true));
        graphics.clearRect(0, 0, still.getWidth(), still.getHeight());
        boolean crosses = world.paths.stream()
                        .mapToLong(path -> path.points().length / path.dimensions())
                        .sum()
                <= MAX_CROSSES;
        for (int i = 0; i < world.paths.size(); i++) {
            NamedPath path = world.paths.get(i);
            int dimensions = path.dimensions();
            Spline spline = path.spline();
            double[] line = world.tracks.get(i).evenPoints(Math.min(20_000, 32 * spline.segmentCount()));
            graphics.setColor(new Color(0x6B7888));
            for (int at = path.closed() ? 0 : dimensions; at < line.length; at += dimensions) {
                graphics.draw(new Line2D.Double(
                        projection.point(line, (at == 0 ? line.length : at) - dimensions), projection.point(line, at)));
            }
            graphics.setColor(new Color(0xF2B134));
            double[] spaced = world.showSpacing
                    ? Track.withSteps(spline, world.steps)
                            .evenPoints(Math.min(200, SPACED_POINTS_PER_SEGMENT * spline.segmentCount()))
                    : new double[0];
            for (int at = 0; at < spaced.length; at += dimensions) {
                Point2D dot = projection.point(spaced, at);
                graphics.fill(new Ellipse2D.Double(dot.getX() - 3, dot.getY() - 3, 6, 6));
            }
            graphics.setColor(new Color(0xFF7B6B));
            for (int at = 0; crosses && at < path.points().length; at += dimensions) {
                cross(graphics, projection.point(path.points(), at), path.points().length > 100 ? 2 : 7);
            }
        }
        graphics.dispose();
    }

    private static void cross(Graphics2D graphics, Point2D at, double radius) {
        graphics.draw(new Line2D.Double(at.getX() - radius, at.getY(), at.getX() + radius, at.getY()));
        graphics.draw(new Line2D.Double(at.getX(), at.getY() - radius, at.getX(), at.getY() + radius));
    }
}
