package dev.caravan.bench.viewer;

import dev.caravan.Followers;
import dev.caravan.Route;
import dev.caravan.Simd;
import dev.caravan.Track;
import dev.caravan.Traffic;
import dev.caravan.bench.base.Pictures;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.towns.Signals;
import dev.caravan.bench.towns.Town;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.swing.JPanel;

/** Shows a {@link Town}: its lights, its cars coloured by speed, and what a warm frame costs. */
public final class TownView extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int HEADER = 56;

    /** The length of a step, in seconds. */
    public static final double STEP = 1 / 60.0;

    /** A light stands this far along its turn. */
    private static final double LAMP_PLACE = 2.5;

    private static final float BRISK = 50 / 3.6f;

    /** Enough for the JIT, and several turns of the lights. */
    private static final int WARM_FRAMES = 30_000;

    /** A large crowd is warm after fewer. */
    private static final int WARM_UPDATES = 20_000_000;

    private final transient Town town;
    private final Path2D.Double roads = new Path2D.Double();
    private final transient List<Signals.Lamp> lamps;
    private double frameMicros;
    private long due = System.nanoTime();

    private TownView(Town town) {
        this.town = town;
        lamps = town.signals.lamps();
        Simd.warmUp();
        for (Track track : town.roads.forCars()) {
            double[] points = track.evenPoints((int) Math.min(200, 12 + track.length() / 4));
            roads.moveTo(points[0], points[1]);
            for (int at = 2; at < points.length; at += 2) {
                roads.lineTo(points[at], points[at + 1]);
            }
        }
        for (int frame = 0, updates = 0; frame < WARM_FRAMES && updates < WARM_UPDATES && !town.isEbbing(); frame++) {
            tick();
            updates += town.crowd.size();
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
        for (due = Math.max(due, now - 100_000_000); due < now; due += (long) (1e9 * STEP)) {
            tick();
        }
        repaint();
    }

    private void tick() {
        long start = System.nanoTime();
        town.step();
        frameMicros += ((System.nanoTime() - start) / 1e3 - frameMicros) / 40;
    }

    private void draw(Graphics2D graphics, int width, int height) {
        Pictures.smooth(graphics).setBackground(new Color(0x10151C));
        graphics.clearRect(0, 0, width, height);
        graphics.setColor(Color.WHITE);
        graphics.drawString(
                Text.number(town.crowd.size()) + " vehicles at " + Text.number(Math.floor(town.time()))
                        + " s     mean speed "
                        + Math.round(3.6
                                * IntStream.range(0, town.crowd.size())
                                        .mapToDouble(slot -> town.speeds[slot])
                                        .average()
                                        .orElse(0))
                        + " km/h     " + Text.number(frameMicros) + " µs a frame, "
                        + (Simd.isActive() ? "vector" : "plain") + " loop",
                14,
                22);
        graphics.setColor(new Color(0x9AA7B6));
        graphics.drawString("A vehicle is pink when it stands, and light blue at 50 km/h.     Esc quit", 14, 44);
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
        drawLights(graphics, scale);
        drawVehicles(graphics, scale);
        graphics.dispose();
    }

    private void drawLights(Graphics2D graphics, double scale) {
        Traffic traffic = town.crowd.traffic();
        double[] at = new double[2];
        double size = Math.max(1.6, 3 / scale);
        for (Signals.Lamp lamp : lamps) {
            lamp.turn().positionAt(LAMP_PLACE, at);
            graphics.setColor(new Color(
                    traffic.isRedLight(lamp.lane(), lamp.turn())
                            ? 0xFF3B30
                            : traffic.isAmberLight(lamp.lane(), lamp.turn()) ? 0xFFB000 : 0x34D058));
            graphics.fill(new Ellipse2D.Double(at[0] - size / 2, at[1] - size / 2, size, size));
        }
    }

    /** A follower is its vehicle's front, and the rear is on its route. */
    private void drawVehicles(Graphics2D graphics, double scale) {
        Followers crowd = town.crowd;
        double[] rear = new double[2];
        graphics.setStroke(
                new BasicStroke((float) Math.max(1.9, 2.5 / scale), BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
        for (int slot = 0; slot < crowd.size(); slot++) {
            long handle = crowd.handleAt(slot);
            Route route = Objects.requireNonNull(crowd.route(handle));
            int leg = crowd.leg(handle);
            double place = crowd.distance(handle) - town.trip(slot).driver().length();
            while (place < 0 && leg > 0) {
                place += route.leg(--leg).length();
            }
            route.leg(leg).positionAt(place, rear);
            graphics.setColor(Color.getHSBColor(0.92f - 0.4f * Math.min(1, town.speeds[slot] / BRISK), 0.6f, 1));
            graphics.draw(new Line2D.Double(town.x[slot], town.y[slot], rear[0], rear[1]));
        }
    }
}
