package dev.caravan.bench.viewer;

import dev.caravan.Followers;
import dev.caravan.Simd;
import dev.caravan.Track;
import dev.caravan.Traffic;
import dev.caravan.bench.base.Pictures;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.City;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import javax.swing.JPanel;

/** Shows a small {@link City}: its lights, its cars coloured by speed, and what a warm frame costs. */
public final class CityView extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int HEADER = 56;
    private static final int CARS = 320;
    private static final double CAR_LENGTH = 4.5;
    /** Enough for the JIT, and several turns of the lights. */
    private static final int WARM_FRAMES = 30_000;

    private final transient City city = new City(8, 6, CARS);
    private final Path2D.Double roads = new Path2D.Double();
    private final float[] angles = new float[CARS];
    private double frameMicros;
    private long due = System.nanoTime();

    private CityView() {
        Simd.warmUp();
        for (Track track : city.streets.tracks()) {
            double[] points = track.evenPoints(12);
            roads.moveTo(points[0], points[1]);
            for (int at = 2; at < points.length; at += 2) {
                roads.lineTo(points[at], points[at + 1]);
            }
        }
        for (int frame = 0; frame < WARM_FRAMES; frame++) {
            tick();
        }
    }

    /** A frame, drawn with no display. */
    public static BufferedImage picture() {
        BufferedImage picture = new BufferedImage(Screen.SIZE.width, Screen.SIZE.height, BufferedImage.TYPE_INT_RGB);
        new CityView().draw(picture.createGraphics(), picture.getWidth(), picture.getHeight());
        return picture;
    }

    /** Returns when the window is closed. */
    public static void open() throws InterruptedException {
        Screen.show(CityView::new, CityView::catchUp);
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
        city.frame();
        frameMicros += ((System.nanoTime() - start) / 1e3 - frameMicros) / 200;
    }

    private void draw(Graphics2D graphics, int width, int height) {
        Pictures.smooth(graphics).setBackground(new Color(0x10151C));
        graphics.clearRect(0, 0, width, height);
        graphics.setColor(Color.WHITE);
        graphics.drawString(
                CARS + " drivers, each on its own route     mean speed " + Math.round(100 * city.meanSpeed())
                        + "% of cruise     kernel " + Text.number(frameMicros) + " µs a frame, "
                        + (Simd.isActive() ? "vector" : "plain") + " loop",
                14,
                22);
        graphics.setColor(new Color(0x9AA7B6));
        graphics.drawString(
                "One-way streets. A car is pink when it stands, and light blue at its cruise speed.     Esc quit",
                14,
                44);
        double across = (city.streets.columns - 1) * city.streets.block;
        double up = (city.streets.rows - 1) * city.streets.block;
        double scale = 0.94 * Math.min(width / across, Math.max(1, height - HEADER) / up);
        graphics.translate((width - scale * across) / 2, (HEADER + height + scale * up) / 2);
        graphics.scale(scale, -scale);
        graphics.setColor(new Color(0x2A3340));
        graphics.setStroke(new BasicStroke(6, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(roads);
        drawLights(graphics);
        drawCars(graphics);
        graphics.dispose();
    }

    /** Each on the right of its street's end. */
    private void drawLights(Graphics2D graphics) {
        Traffic traffic = city.crowd().traffic();
        double[] end = new double[2];
        double[] heading = new double[2];
        for (Track street : city.streetsWithLights()) {
            street.positionAt(street.length(), end);
            street.headingAt(street.length(), heading);
            graphics.setColor(new Color(
                    traffic.isRedLight(street) ? 0xFF3B30 : traffic.isAmberLight(street) ? 0xFFB000 : 0x34D058));
            graphics.fill(new Ellipse2D.Double(end[0] + 7 * heading[1] - 2.5, end[1] - 7 * heading[0] - 2.5, 5, 5));
        }
    }

    /** A follower is its car's front. */
    private void drawCars(Graphics2D graphics) {
        Followers crowd = city.crowd();
        crowd.angles(angles);
        graphics.setStroke(new BasicStroke(2.8f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
        for (int slot = 0; slot < CARS; slot++) {
            float share = Math.min(1, crowd.speed(crowd.handleAt(slot)) / City.CRUISE);
            double[] at = city.position(slot);
            graphics.setColor(Color.getHSBColor(0.92f - 0.4f * share, 0.6f, 1));
            graphics.draw(new Line2D.Double(
                    at[0],
                    at[1],
                    at[0] - CAR_LENGTH * Math.cos(angles[slot]),
                    at[1] - CAR_LENGTH * Math.sin(angles[slot])));
        }
    }
}
