package dev.caravan.bench.viewer;

import dev.caravan.Followers;
import dev.caravan.Simd;
import dev.caravan.Track;
import dev.caravan.Traffic;
import dev.caravan.bench.base.Pictures;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.City;
import dev.caravan.bench.scenes.Town;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import javax.swing.JPanel;

/** Shows a {@link Town}: its lights, its cars coloured by speed, and what a warm frame costs. */
public final class TownView extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int HEADER = 56;

    private static final double CAR_LENGTH = 4.5;
    /** Enough for the JIT, and several turns of the lights. */
    private static final int WARM_FRAMES = 30_000;

    /** A large crowd is warm after fewer. */
    private static final int WARM_UPDATES = 20_000_000;

    private final transient Town town;
    private final Path2D.Double roads = new Path2D.Double();
    private final float[] angles;
    private double frameMicros;
    private long due = System.nanoTime();

    private TownView(Town town) {
        this.town = town;
        angles = new float[town.crowd().size()];
        Simd.warmUp();
        for (Track track : town.roads()) {
            double[] points = track.evenPoints((int) Math.min(200, 12 + track.length() / 4));
            roads.moveTo(points[0], points[1]);
            for (int at = 2; at < points.length; at += 2) {
                roads.lineTo(points[at], points[at + 1]);
            }
        }
        for (int frame = 0; frame < Math.min(WARM_FRAMES, WARM_UPDATES / angles.length); frame++) {
            tick();
        }
    }

    /** A frame, drawn with no display. */
    public static BufferedImage picture(Town town) {
        BufferedImage picture = new BufferedImage(Screen.SIZE.width, Screen.SIZE.height, BufferedImage.TYPE_INT_RGB);
        new TownView(town).draw(picture.createGraphics(), picture.getWidth(), picture.getHeight());
        return picture;
    }

    /** Returns when the window is closed. */
    public static void open(Town town) throws InterruptedException {
        Screen.show(() -> new TownView(town), TownView::catchUp);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        draw((Graphics2D) graphics.create(), getWidth(), getHeight());
    }

    private void catchUp() {
        long now = System.nanoTime();
        for (due = Math.max(due, now - 100_000_000); due < now; due += 1_000_000_000 / City.TICKS_A_SECOND) {
            tick();
        }
        repaint();
    }

    private void tick() {
        long start = System.nanoTime();
        town.frame();
        frameMicros += ((System.nanoTime() - start) / 1e3 - frameMicros) / 40;
    }

    private void draw(Graphics2D graphics, int width, int height) {
        Pictures.smooth(graphics).setBackground(new Color(0x10151C));
        graphics.clearRect(0, 0, width, height);
        graphics.setColor(Color.WHITE);
        graphics.drawString(
                Text.number(angles.length) + " drivers, each on its own route     mean speed "
                        + Math.round(100
                                * IntStream.range(0, angles.length)
                                        .mapToDouble(this::pace)
                                        .average()
                                        .orElse(0))
                        + "% of cruise     kernel " + Text.number(frameMicros) + " µs a frame, "
                        + (Simd.isActive() ? "vector" : "plain") + " loop",
                14,
                22);
        graphics.setColor(new Color(0x9AA7B6));
        graphics.drawString("A car is pink when it stands, and light blue at its cruise speed.     Esc quit", 14, 44);
        Rectangle2D box = roads.getBounds2D();
        double scale =
                0.94 * Math.min(width / (box.getWidth() + 10), Math.max(1, height - HEADER) / (box.getHeight() + 10));
        graphics.translate(width / 2.0, (HEADER + height) / 2.0);
        graphics.scale(scale, -scale);
        graphics.translate(-box.getCenterX(), -box.getCenterY());
        graphics.setColor(new Color(0x2A3340));
        graphics.setStroke(
                new BasicStroke((float) Math.max(3.4, 5 / scale), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(roads);
        drawLights(graphics);
        drawCars(graphics, scale);
        graphics.dispose();
    }

    /** Each on the right of its street's end. */
    private void drawLights(Graphics2D graphics) {
        Traffic traffic = town.crowd().traffic();
        double[] end = new double[2];
        double[] heading = new double[2];
        for (Track street : town.streetsWithLights()) {
            street.positionAt(street.length(), end);
            street.headingAt(street.length(), heading);
            graphics.setColor(new Color(
                    traffic.isRedLight(street) ? 0xFF3B30 : traffic.isAmberLight(street) ? 0xFFB000 : 0x34D058));
            graphics.fill(new Ellipse2D.Double(end[0] + 7 * heading[1] - 2.5, end[1] - 7 * heading[0] - 2.5, 5, 5));
        }
    }

    /** A follower is its car's front. */
    private void drawCars(Graphics2D graphics, double scale) {
        Followers crowd = town.crowd();
        crowd.angles(angles);
        graphics.setStroke(
                new BasicStroke((float) Math.max(2, 3 / scale), BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
        for (int slot = 0; slot < angles.length; slot++) {
            float share = pace(slot);
            double[] at = town.position(slot);
            graphics.setColor(Color.getHSBColor(0.92f - 0.4f * share, 0.6f, 1));
            graphics.draw(new Line2D.Double(
                    at[0],
                    at[1],
                    at[0] - CAR_LENGTH * Math.cos(angles[slot]),
                    at[1] - CAR_LENGTH * Math.sin(angles[slot])));
        }
    }

    private float pace(int slot) {
        return Math.min(1, town.crowd().speed(town.crowd().handleAt(slot)) / town.cruise());
    }
}
