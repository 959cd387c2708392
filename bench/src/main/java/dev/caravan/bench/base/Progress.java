package dev.caravan.bench.base;

import java.io.PrintWriter;

/** One line on standard error that says how far a job is and how long it has left. In a log it is a line every 10 s. */
public final class Progress implements AutoCloseable {
    private static final boolean TERMINAL = isTerminal();
    private static final long LOG_GAP_NANOS = 10_000_000_000L;
    /** A longer time left is given in minutes. */
    private static final int MOST_SECONDS = 120;

    private final PrintWriter err;
    private final long start = System.nanoTime();
    private long lastShown = start - LOG_GAP_NANOS;
    private int width;

    public Progress(PrintWriter err) {
        this.err = err;
    }

    /** Prints a line that stays. */
    public void say(String line) {
        close();
        err.println(Text.line(line));
        err.flush();
    }

    /** The time left follows from the share of the whole job that is done. */
    public void show(String what, double share) {
        double left = (System.nanoTime() - start) / 1e9 * (1 - share) / share;
        String time = left < MOST_SECONDS ? Math.round(left) + " s" : Math.round(left / 60) + " min";
        print(percent(what, share) + (share > 0.02 ? ", about " + time + " left" : ""));
    }

    /** Shows work that the job's shares did not count on, so that the time left is not known. */
    public void showUnplanned(String what, double share) {
        print(percent(what, share));
    }

    private static String percent(String what, double share) {
        return Text.line(what) + ": " + Math.round(100 * share) + "%";
    }

    private void print(String line) {
        long now = System.nanoTime();
        if (TERMINAL) {
            err.print("\r" + line + " ".repeat(Math.max(0, width - line.length())));
            width = line.length();
        } else if (now - lastShown >= LOG_GAP_NANOS) {
            err.println(line);
            lastShown = now;
        }
        err.flush();
    }

    @Override
    public void close() {
        if (width > 0) {
            err.print("\r" + " ".repeat(width) + "\r");
            err.flush();
        }
    }

    @SuppressWarnings("SystemConsoleNull") // On the JDKs where it is never null, a log merely gets more updates.
    private static boolean isTerminal() {
        return System.console() != null;
    }
}
