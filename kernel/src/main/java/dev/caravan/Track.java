package dev.caravan;

import dev.caravan.internal.curve.ArcLength;
import dev.caravan.internal.math.Checks;
import dev.caravan.internal.math.Vectors;
import dev.caravan.internal.startup.Startup;
import dev.caravan.internal.track.Channel;
import dev.caravan.internal.track.Excerpt;
import dev.caravan.internal.track.StepList;
import dev.caravan.internal.track.StepTable;
import dev.caravan.internal.track.TrackData;
import dev.caravan.internal.track.Tracks;
import dev.caravan.internal.track.UpRule;

/**
 * A spline measured by distance: a table of steps, each a cubic in arc length. Immutable, and safe to share between
 * threads and crowds. A method that returns a changed track keeps all that it does not set.
 *
 * <p>Building takes time and memory in proportion to the steps: 44 bytes a step in 2D and 60 in 3D. A track has at
 * most 16,000,000 steps. Lengths are doubles and coordinates are floats; see {@link #floatResolution}.
 */
public final class Track {
    private static final int MAX_POINTS = 100_000_000;
    /** A distance this close to the length, relatively, is the length: quadrature is no more exact. */
    private static final double LENGTH_ROUNDING = 1e-9;

    final TrackData data;

    private final StepTable steps;

    private Track(TrackData data) {
        data.owner = this;
        this.data = data;
        steps = data.steps;
    }

    static Track owning(TrackData data) {
        return (Track) data.owner;
    }

    /** {@link #withTolerance} at the mean length of a segment divided by 2000. */
    public static Track of(Spline spline) {
        double length = 0;
        for (int i = 0; i < spline.segmentCount(); i++) {
            length += new ArcLength(spline.curve.segment(i)).total;
        }
        return withTolerance(spline, length / spline.segmentCount() / 2000);
    }

    /**
     * Places steps where the curve needs them, over smooth joints too, so a densely sampled path has few. The position at a distance is within the tolerance, plus the float
     * rounding of the coordinate. Speed is within 1%, except next to a cusp: where the curve's own speed in t is below
     * 5% of its segment's mean.
     *
     * @param tolerance in the spline's units, and at least 1e-11 of the longest segment
     */
    public static Track withTolerance(Spline spline, double tolerance) {
        Checks.positive("tolerance", tolerance);
        Startup.begin();
        return new Track(Tracks.withTolerance(spline.curve, tolerance));
    }

    /** Cuts every segment that has a length into NUM_STEPS steps at equal t. The length is exact for any count. Neighbouring steps that floats cannot tell from one cubic are stored and crossed as one. */
    public static Track withSteps(Spline spline, int stepsPerSegment) {
        Checks.between("stepsPerSegment", stepsPerSegment, 1, StepList.MAX_STEPS);
        Startup.begin();
        return new Track(Tracks.withSteps(spline.curve, stepsPerSegment));
    }

    /** Counts every segment as length 1: speeds are in segments a second, and followers slow down in tight bends. */
    public static Track byParameter(Spline spline) {
        Startup.begin();
        return new Track(Tracks.byParameter(spline.curve));
    }

    /** The distance from start to end, or once round a loop. */
    public double length() {
        return steps.length;
    }

    /** The number of dimensions: 2 or 3. */
    public int dimensions() {
        return steps.dimensions;
    }

    /** Whether the track is a loop. */
    public boolean isClosed() {
        return steps.closed;
    }

    /** The number of steps in the whole track. */
    public int stepCount() {
        return steps.nominalCount;
    }

    /**
     * The gap between neighbouring floats at the track's largest coordinate; positions are about this coarse. If it
     * is too large, move the spline to the origin with {@link Spline#translated} and add the offset when you draw.
     */
    public double floatResolution() {
        double largest = 0;
        for (int step = 0; step < steps.count; step++) {
            for (int axis = 0; axis < steps.dimensions; axis++) {
                for (int third = 0; third <= 3; third++) {
                    largest = Math.max(largest, Math.abs(steps.position(step, third / 3.0, axis)));
                }
            }
        }
        return Math.ulp((float) largest);
    }

    /** Writes the point at a distance, which is clamped to the track, into the first places of out. */
    public void positionAt(double distance, double[] out) {
        Checks.room("out", out.length, steps.dimensions);
        write(clamped(distance), out, 0);
    }

    /** Writes the unit tangent at a distance, which is clamped. On a corner or cusp it is the direction out of it. */
    public void headingAt(double distance, double[] out) {
        Checks.room("out", out.length, steps.dimensions);
        double at = clamped(distance);
        int step = steps.search(at);
        steps.tangent(step, steps.progress(step, at), out);
    }

    /**
     * Writes the 3D frame at a distance, which is clamped, as a unit quaternion x, y, z, w. It turns +Z to the heading,
     * +Y to up and +X to the side, which is the left in right-handed coordinates. A new track is upright about +Y.
     */
    public void orientationAt(double distance, double[] out) {
        Checks.dimensions("an orientation", 3, steps.dimensions);
        Checks.room("out", out.length, 4);
        double at = clamped(distance);
        int step = steps.search(at);
        data.up.quaternion(steps, step, steps.progress(step, at), false, out);
    }

    /** This 3D track with frames that never roll: up stays as near to the given axis as the heading allows. */
    public Track upright(double upX, double upY, double upZ) {
        return new Track(data.withUp(uprightRule(upX, upY, upZ)));
    }

    /**
     * This 3D track with rotation-minimising frames, which start upright about the given axis and never flip. On a
     * loop, the twist that is left at the end is spread evenly, so the frame meets itself.
     */
    public Track transported(double upX, double upY, double upZ) {
        return new Track(data.withUp(uprightRule(upX, upY, upZ).transportedAlong(steps)));
    }

    /** The number of waypoints as the caller gave them: with repeats, without handles. */
    public int waypointCount() {
        return data.waypointCount();
    }

    /** The distance of a waypoint, by the caller's own numbering from 0. */
    public double waypointDistance(int waypoint) {
        Checks.index("waypoint", waypoint, waypointCount());
        return data.waypointDistance(waypoint);
    }

    /**
     * This track with markers in place of any it had. A follower that reaches one causes a {@link EventKind#MARKER}
     * event with the marker's place in this list.
     *
     * @param distances from 0 to the length, in any order
     */
    public Track withMarkers(double... distances) {
        double[] places = distances.clone();
        for (int i = 0; i < places.length; i++) {
            places[i] = onTrack("marker " + i, places[i]) + 0.0;
        }
        return new Track(data.withMarkers(places));
    }

    /** The number of markers that were given to {@link #withMarkers}. */
    public int markerCount() {
        return data.markerCount();
    }

    /** The distance of a marker; NaN for one that {@link #slice} has left out. */
    public double markerDistance(int marker) {
        Checks.index("marker", marker, markerCount());
        return data.markerDistance(marker);
    }

    /**
     * The curvature of the spline at a distance, which is clamped: one over the radius of its bend, within 1%. In 2D it
     * is positive for a turn from +x towards +y, and in 3D never negative. On a joint it is the later segment's, so a
     * corner does not count. It may be infinite at a cusp or a missing handle, and is never NaN.
     *
     * <p>The first call measures the spline. Later ones allocate nothing, and take a few microseconds; for a whole crowd
     * put the values into a {@linkplain #withChannel channel}.
     */
    public double curvatureAt(double distance) {
        return data.curvatureAt(clamped(distance));
    }

    /**
     * This track the other way; a loop keeps its start. It keeps the accuracy, markers, limits and channels, and has the
     * same up at the same place, so roll and 2D curvature change sign, and lanes change sides. Waypoints are numbered
     * afresh, in the order of travel.
     */
    public Track reversed() {
        return new Track(Excerpt.reversed(data));
    }

    /**
     * The open track from one distance to another, which are clamped to an open track. On a loop it goes over the seam if
     * to is below from, or as in −10 to 10, for up to one lap; equal distances give a whole lap.
     *
     * <p>It keeps what {@link #reversed} keeps, and the markers that remain keep their numbers. Its ends are waypoints.
     */
    public Track slice(double from, double to) {
        Checks.finite("from", from);
        Checks.finite("to", to);
        return new Track(Excerpt.slice(data, from, to));
    }

    /**
     * This track carrying a value, such as a width or a recorded speed, in place of any on that channel. The value is
     * linear between the distances. Outside them it is flat, or on a loop goes round the seam unless they span a lap.
     *
     * @param channel from 0 to 255
     * @param distances rising, and perhaps beyond the track; two equal ones make a step, on which the later value counts
     */
    public Track withChannel(int channel, double[] distances, double[] values) {
        Checks.between("channel", channel, 0, TrackData.CHANNELS - 1);
        return new Track(data.withChannel(channel, distances, values));
    }

    /** A channel's value at a distance, which is clamped; 0 if the track does not have that channel. */
    public double channelAt(int channel, double distance) {
        Checks.between("channel", channel, 0, TrackData.CHANNELS - 1);
        double at = clamped(distance);
        Channel values = data.channel(channel);
        return values == null ? 0 : values.at(at);
    }

    /**
     * This 3D track with banking, in place of any it had, spread like a {@linkplain #withChannel channel}. Positive lifts
     * the left side. Orientations and lanes follow it.
     */
    public Track withRoll(double[] distances, double[] radians) {
        Checks.dimensions("roll", 3, steps.dimensions);
        return new Track(data.withRoll(distances, radians));
    }

    /**
     * This track with one more zone in which a {@link Driver} keeps to a limit. The range is taken as by {@link #slice},
     * and includes its ends. Where zones overlap the lowest counts.
     *
     * @param limit in units a second, at least 0
     */
    public Track withSpeedLimit(double from, double to, double limit) {
        Checks.finite("from", from);
        Checks.finite("to", to);
        Checks.notNegative("limit", limit);
        return new Track(data.withLimits(data.limits.withZone(steps, from, to, limit)));
    }

    /**
     * This track with a limit that is also √(sideways / curvature). A sharp corner is not a bend: round it first.
     * The first driver to take the track has its bends measured, at some tens of microseconds a step.
     *
     * @param sideways the most sideways acceleration, in units a second squared
     */
    public Track withCorneringLimit(double sideways) {
        Checks.positive("sideways", sideways);
        return new Track(data.withLimits(data.limits.withCornering(sideways)));
    }

    /** The speed limit at a distance, which is clamped; infinity where there is none. */
    public double speedLimitAt(double distance) {
        return data.speedLimitAt(clamped(distance));
    }

    /**
     * The distance along this 2D track of its point nearest to x, y. The first call builds a search tree; later ones
     * allocate nothing, and take about logarithmic time.
     */
    public double project(double x, double y) {
        return projectWithin(0, length(), x, y);
    }

    /** The distance along this 3D track of its point nearest to x, y, z; see {@link #project(double, double)}. */
    public double project(double x, double y, double z) {
        return projectWithin(0, length(), x, y, z);
    }

    /**
     * Like {@link #project(double, double)}, but only among the distances from one to another, for a track that
     * crosses itself. The range is clamped to an open track. On a loop it may reach over the seam, as in −10 to 10.
     */
    public double projectWithin(double from, double to, double x, double y) {
        Checks.dimensions("the query point", 2, steps.dimensions);
        return data.nearestPoint().within(from, to, x, y, 0);
    }

    /** The 3D form of {@link #projectWithin(double, double, double, double)}. */
    public double projectWithin(double from, double to, double x, double y, double z) {
        Checks.dimensions("the query point", 3, steps.dimensions);
        return data.nearestPoint().within(from, to, x, y, z);
    }

    /**
     * The points at the distances 0, spacing, 2·spacing and so on, as a list that {@link Waypoints} takes. The end of
     * an open track is included only if it falls on the spacing; a loop does not repeat its first point.
     */
    public double[] pointsEvery(double spacing) {
        Checks.positive("spacing", spacing);
        double gaps = length() / spacing;
        double count = isClosed() ? Math.ceil(gaps * (1 - LENGTH_ROUNDING)) : gaps * (1 + LENGTH_ROUNDING) + 1;
        if (count > MAX_POINTS) {
            throw new IllegalArgumentException(
                    "the spacing " + spacing + " gives " + (long) count + " points, but the limit is " + MAX_POINTS);
        }
        return points((int) count, spacing);
    }

    /** This many equally spaced points, with both ends of an open track, as a list that {@link Waypoints} takes. */
    public double[] evenPoints(int count) {
        Checks.between("count", count, 2, MAX_POINTS);
        double[] points = points(count, length() / (isClosed() ? count : count - 1));
        if (!isClosed()) {
            write(length(), points, points.length - steps.dimensions);
        }
        return points;
    }

    @Override
    public String toString() {
        return "Track[" + dimensions() + "D, " + (isClosed() ? "closed" : "open") + ", length=" + length() + ", steps="
                + stepCount() + ", waypoints=" + waypointCount() + ", markers=" + markerCount() + "]";
    }

    /** Refuses a distance that is off the track by more than rounding. */
    double onTrack(String what, double distance) {
        if (!(distance >= 0 && distance <= length() * (1 + LENGTH_ROUNDING))) {
            throw new IllegalArgumentException(
                    what + " is at " + distance + ", but the track runs from 0 to " + length());
        }
        return steps.clamp(distance);
    }

    private double[] points(int count, double spacing) {
        double[] points = new double[count * steps.dimensions];
        for (int i = 0; i < count; i++) {
            write(steps.clamp(i * spacing), points, i * steps.dimensions);
        }
        return points;
    }

    private void write(double distance, double[] out, int at) {
        int step = steps.search(distance);
        double u = steps.progress(step, distance);
        for (int axis = 0; axis < steps.dimensions; axis++) {
            out[at + axis] = steps.position(step, u, axis);
        }
    }

    private double clamped(double distance) {
        Checks.finite("distance", distance);
        return steps.clamp(distance);
    }

    private UpRule uprightRule(double x, double y, double z) {
        Checks.dimensions("an orientation", 3, steps.dimensions);
        double size = Vectors.length(x, y, z);
        Checks.positive("the length of the up axis", size);
        return UpRule.upright(x / size, y / size, z / size);
    }
}
