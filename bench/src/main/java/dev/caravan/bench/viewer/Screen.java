package dev.caravan.bench.viewer;

import dev.caravan.bench.base.Problem;
import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;

/** A window that runs a panel's frames until it is closed, by hand or with Esc. */
final class Screen {
    static final Dimension SIZE = new Dimension(1000, 680);

    private Screen() {}

    /** Returns when the window is closed. */
    static <P extends JPanel> void show(Supplier<P> panel, Consumer<P> frame) throws InterruptedException {
        String advice = "; use --png FILE to draw a frame without one";
        Problem.require(!GraphicsEnvironment.isHeadless(), "there is no display to open a window on" + advice);
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment();
        } catch (AWTError | LinkageError e) {
            throw new Problem("the display cannot be opened" + advice, e);
        }
        CountDownLatch closed = new CountDownLatch(1);
        SwingUtilities.invokeLater(() -> open(panel.get(), frame, closed));
        closed.await();
    }

    private static <P extends JPanel> void open(P panel, Consumer<P> frame, CountDownLatch closed) {
        JFrame window = new JFrame("Caravan");
        Timer timer = new Timer(16, event -> frame.accept(panel));
        window.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                timer.stop();
                closed.countDown();
            }
        });
        panel.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
                    window.dispose();
                }
            }
        });
        panel.setPreferredSize(SIZE);
        panel.setFocusable(true);
        window.add(panel);
        window.pack();
        window.setVisible(true);
        panel.requestFocusInWindow();
        timer.start();
    }
}
