package dev.caravan.internal.track;

/** A value along a track. For crowds it is also cut into rows, one for each of its lines. Immutable. */
public final class Channel {
    /** The floats of a row: the value at its start, and half of its rise, as the whole might overflow. */
    public static final int VALUES = 2;

    /** What a track without a channel has on it. */
    public static final RowTable ZERO = new RowTable(new double[] {0, Float.MAX_VALUE}, 1, VALUES);

    public final RowTable rows;
    final Knots knots;
    private final boolean isAngle;

    /** @param isAngle whether rows may leave out whole turns, which keeps their floats fine */
    Channel(Knots knots, double length, boolean isAngle) {
        this.knots = knots;
        this.isAngle = isAngle;
        double[] starts = new double[knots.distances.length + 2];
        int count = 0;
        for (double distance : knots.distances) {
            if (distance > starts[count] && distance < length) {
                starts[++count] = distance;
            }
        }
        starts[++count] = length;
        rows = new RowTable(starts, count, VALUES);
        for (int row = 0, knot = 0; row <= count; row++) {
            while (knot < knots.distances.length && knots.distances[knot] <= starts[row]) {
                knot++;
            }
            double value = knots.onPiece(knot, starts[row]);
            rows.setValue(row, 0, (float) (isAngle ? Math.IEEEremainder(value, 2 * Math.PI) : value));
            rows.setValue(row, 1, row == count ? 0 : (float) ((knots.onPiece(knot, starts[row + 1]) - value) / 2));
        }
    }

    public double at(double distance) {
        return knots.at(distance);
    }

    Channel through(Window window, double sign) {
        return new Channel(knots.through(window, sign), window.length(), isAngle);
    }
}
