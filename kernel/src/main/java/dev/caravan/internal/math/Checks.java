package dev.caravan.internal.math;

/** Checks at the door. A message is only built on failure, so a passing check allocates nothing. */
public final class Checks {
    /** Squared lengths of steps must fit a float. */
    public static final double MAX_COORDINATE = 1e15;

    private Checks() {}

    public static void finite(String name, double value) {
        if (!Floats.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be finite, but is " + value);
        }
    }

    public static void positive(String name, double value) {
        if (!(value > 0 && value < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException(name + " must be finite and above 0, but is " + value);
        }
    }

    public static void notNegative(String name, double value) {
        if (!(value >= 0 && value < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException(name + " must be finite and at least 0, but is " + value);
        }
    }

    public static void fraction(String name, double value) {
        if (!(value >= 0 && value <= 1)) {
            throw new IllegalArgumentException(name + " must be from 0 to 1, but is " + value);
        }
    }

    public static void between(String name, long value, long min, long max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(name + " must be from " + min + " to " + max + ", but is " + value);
        }
    }

    public static void index(String name, int index, int count) {
        if (index < 0 || index >= count) {
            throw new IllegalArgumentException(name + " " + index + " does not exist: there are " + count);
        }
    }

    public static void room(String name, int length, long needed) {
        if (length < needed) {
            throw new IllegalArgumentException(name + " has length " + length + ", but needs " + needed);
        }
    }

    public static void dimensions(String what, int needed, int actual) {
        if (needed != actual) {
            throw new IllegalArgumentException(what + " is " + needed + "D, but this is " + actual + "D");
        }
    }

    public static void coordinates(double[] values, int dimensions) {
        for (int i = 0; i < values.length; i++) {
            if (!(Math.abs(values[i]) <= MAX_COORDINATE)) {
                throw new IllegalArgumentException("xyz".charAt(i % dimensions) + " of point " + i / dimensions
                        + " (index " + i + ") is " + values[i] + ", but must be finite and within " + MAX_COORDINATE);
            }
        }
    }

    /** Checks a wagon's distance behind its leader. Sums of such distances must stay finite. */
    public static void distanceBehind(double behind) {
        if (!(behind >= 0 && behind <= Float.MAX_VALUE)) {
            throw new IllegalArgumentException(
                    "behind must be at least 0 and finite, as a float too, but is " + behind);
        }
    }
}
