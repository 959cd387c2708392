package dev.caravan.bench.tuning;

import dev.caravan.Track;
import dev.caravan.bench.rivals.ChordTable;
import dev.caravan.bench.scenes.Cubic;
import dev.caravan.bench.scenes.TrueSegment;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Predicate;

/**
 * The worst errors of a table on one segment or on many.
 *
 * @param speed relative, and not counted next to a cusp
 * @param length of the table's total, relative
 */
public record Errors(double position, double speed, double length) {
    static final Errors NONE = new Errors(0, 0, 0);

    private static final int LEAST_SAMPLES = 192;

    /** These errors, with room for a peak that lies between two samples. */
    Errors padded() {
        return new Errors(1.05 * position, 1.05 * speed, length);
    }

    Errors worst(Errors other) {
        return new Errors(
                Math.max(position, other.position), Math.max(speed, other.speed), Math.max(length, other.length));
    }

    /**
     * The errors of the kernel's track on one segment.
     *
     * @param start the segment's distance along the track
     * @param cells about how many steps the segment has, or more
     * @param density a factor on the number of samples
     * @param good the bounds; sampling stops as soon as the errors miss them
     */
    static Errors of(
            TrueSegment truth,
            Track track,
            double start,
            int cells,
            int density,
            Predicate<Errors> good,
            ObjDoubleConsumer<double[]> each) {
        // An odd number for each step, so that one falls on its middle, where the error is usually worst.
        int samples = cells * (density * Math.max(15, LEAST_SAMPLES / cells) | 1);
        double nudge = Math.max(1e-6 * truth.length() / cells, 1e5 * Math.ulp(start));
        double position = 0;
        double speed = 0;
        double distance = start;
        double[] here = new double[3];
        double[] ahead = new double[3];
        for (int i = 0; i < samples && good.test(new Errors(position, speed, 0)); i++) {
            // Samples lie half a gap off the boundaries of steps, where a float's rounding would read as speed.
            double t = (i + 0.5) / samples;
            distance += truth.between(Math.max(0, (i - 0.5) / samples), t);
            track.positionAt(distance, here);
            track.positionAt(distance + nudge, ahead);
            double[] right = truth.cubic().point(t);
            double miss = Cubic.gap(here, right);
            each.accept(right, miss);
            position = Math.max(position, miss);
            speed = truth.nextToCusp(t) || distance + nudge > start + truth.length()
                    ? speed
                    : Math.max(speed, Math.abs(Cubic.gap(here, ahead) / nudge - 1));
        }
        return new Errors(
                position,
                speed,
                Math.abs(Track.withSteps(truth.cubic().spline(), 1).length() / truth.length() - 1));
    }

    /** The table is stretched to the segment's true length, so that its length error is counted once. */
    static Errors chords(TrueSegment truth, int cells, int density, boolean linear, Predicate<Errors> good) {
        Cubic cubic = truth.cubic();
        double[] sums = ChordTable.sums(cubic, cells);
        int samples =
                cells * 2 * density * (1 + LEAST_SAMPLES / cells); // On both the ends and the middle of each cell.
        double position = 0;
        double speed = linear ? 0 : 1; // The middle of a cell stands still, and then jumps.
        double distance = 0;
        int cell = 0;
        for (int i = 1; i <= samples && sums[cells] > 0 && good.test(new Errors(position, speed, 0)); i++) {
            double t = (double) i / samples;
            distance += truth.between((i - 1.0) / samples, t) * sums[cells] / truth.length();
            while (cell < cells - 1 && distance > sums[cell + 1]) {
                cell++;
            }
            double chord = sums[cell + 1] - sums[cell];
            double found = (cell + (linear && chord > 0 ? (distance - sums[cell]) / chord : 0.5)) / cells;
            position = Math.max(position, Cubic.gap(cubic.point(found), cubic.point(t)));
            if (linear && chord > 0 && !truth.nextToCusp(t)) {
                speed = Math.max(speed, Math.abs(cubic.speed(found) / cells / chord - 1));
            }
        }
        return new Errors(
                sums[cells] > 0 ? position : truth.length() / 2, speed, Math.abs(sums[cells] / truth.length() - 1));
    }
}
