package dev.caravan.bench.viewer;

import dev.caravan.Simd;
import dev.caravan.bench.scenes.NamedPath;
import java.awt.Graphics;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import javax.swing.JPanel;

/** The viewer's panel: it runs the frames, and turns keys and drags into changes of the world. */
public final class Viewer extends JPanel {
    private static final long serialVersionUID = 1;
    private static final double GRAB_PIXELS = 14;

    private final transient World world;
    private final boolean yUp;
    private transient Painter painter;
    private int grabbedPath = -1;
    private int grabbedAt;
    private long lastFrame = System.nanoTime();

    private Viewer(World world, boolean yUp) {
        this.world = world;
        this.yUp = yUp;
        painter = new Painter(world, Screen.SIZE.width, Screen.SIZE.height, yUp);
    }

    /** A frame after one second of movement, drawn with no display. */
    public static BufferedImage picture(World world, boolean yUp) {
        Simd.warmUp();
        Painter painter = new Painter(world, Screen.SIZE.width, Screen.SIZE.height, yUp);
        for (int frame = 0; frame < 60; frame++) {
            world.frame(1 / 60f);
            painter.stampCrowd();
        }
        painter.paint();
        return painter.picture;
    }

    /** Returns when the window is closed. */
    public static void show(World world, boolean yUp) throws InterruptedException {
        Screen.show(() -> new Viewer(world, yUp).listening(), Viewer::frame);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        painter.paint();
        graphics.drawImage(painter.picture, 0, 0, null);
    }

    private Viewer listening() {
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                press(event.getKeyCode(), Character.toLowerCase(event.getKeyChar()));
            }
        });
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                grab(event.getPoint());
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                drag(event.getPoint());
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        return this;
    }

    private void frame() {
        if (getWidth() > 0
                && getHeight() > 0
                && (getWidth() != painter.picture.getWidth() || getHeight() != painter.picture.getHeight())) {
            painter = new Painter(world, getWidth(), getHeight(), yUp);
        }
        long now = System.nanoTime();
        world.frame(Math.min(0.1f, (now - lastFrame) / 1e9f));
        lastFrame = now;
        painter.stampCrowd();
        repaint();
    }

    private void press(int key, char letter) {
        switch (key) {
            case KeyEvent.VK_LEFT -> world.nudgeMarker(-1);
            case KeyEvent.VK_RIGHT -> world.nudgeMarker(1);
            case KeyEvent.VK_UP -> world.setSteps(world.steps * 2);
            case KeyEvent.VK_DOWN -> world.setSteps(world.steps / 2);
            default -> type(letter);
        }
    }

    private void type(char letter) {
        int size = world.crowd.size();
        switch (letter) {
            case 'm' -> world.toggleConstantSpeed();
            case 'e' -> world.toggleSpacing();
            case '+', '=' -> world.setFollowers(Math.min(World.MAX_FOLLOWERS, Math.max(100, 10 * size)));
            case '-' -> world.setFollowers(size > 100 ? size / 10 : 0);
            default -> {}
        }
    }

    private void grab(Point2D pixel) {
        grabbedPath = -1;
        double nearest = GRAB_PIXELS;
        for (int i = 0; i < world.paths.size(); i++) {
            NamedPath path = world.paths.get(i);
            for (int at = 0; at < path.points().length; at += path.dimensions()) {
                double gap = painter.projection.point(path.points(), at).distance(pixel);
                if (gap < nearest) {
                    nearest = gap;
                    grabbedPath = i;
                    grabbedAt = at;
                }
            }
        }
    }

    private void drag(Point2D pixel) {
        if (grabbedPath >= 0) {
            NamedPath path = world.paths.get(grabbedPath);
            double[] points = path.points().clone();
            int last = points.length - path.dimensions();
            boolean repeatedStart =
                    grabbedAt == 0 && Arrays.equals(points, 0, path.dimensions(), points, last, points.length);
            painter.projection.move(points, grabbedAt, pixel);
            if (repeatedStart) {
                painter.projection.move(points, last, pixel);
            }
            world.edit(grabbedPath, points);
        }
    }
}
