package dev.caravan.internal.track;

import dev.caravan.internal.math.Rotations;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A 3D track's rule for which way is up. The frame is a function of the place alone. Forward is local +Z, up is +Y, and
 * the side, up × forward, is +X. Immutable.
 */
public final class UpRule {
    static final UpRule UPRIGHT_ABOUT_Y = upright(0, 1, 0);

    private static final int TRANSPORT_SUBSTEPS = 8;
    private static final int WIDTH = 8;
    /** Below this sine of the angle between heading and axis, a heading is vertical. */
    private static final double VERTICAL = 1e-6;
    /** Two unit tangents whose sum has a smaller square are too nearly opposite for floats. */
    private static final float LEAST_SQUARED_SUM = 0.02f;

    /** The axis of an upright rule, for loops in floats. */
    public final float axisX;

    public final float axisY;
    public final float axisZ;

    /** The roll in radians, on top of the rest of the rule. */
    public final @Nullable Channel roll;

    private final double[] axis;
    /** −1 for a track that has been reversed, so that up stays the same on a vertical stretch too. */
    private final int sense;

    /**
     * For each step of a transported track: a unit tangent and its up, from which the frame makes one turn; then
     * tan(twist / 4) at the step's start, and how much that grows over the step.
     */
    private final float @Nullable [] carried;

    private UpRule(double[] axis, int sense, float @Nullable [] carried, @Nullable Channel roll) {
        this.axis = axis;
        this.sense = sense;
        this.carried = carried;
        this.roll = roll;
        axisX = (float) axis[0];
        axisY = (float) axis[1];
        axisZ = (float) axis[2];
    }

    public static UpRule upright(double x, double y, double z) {
        return new UpRule(new double[] {x, y, z}, 1, null, null);
    }

    UpRule withRoll(@Nullable Channel radians) {
        return new UpRule(axis, sense, carried, radians);
    }

    /** The same up at the same places, for a table made of this one's steps. */
    UpRule along(Pieces pieces, Window window) {
        int sign = window.backward ? -1 : 1;
        float[] table = null;
        if (carried != null) {
            table = new float[WIDTH * pieces.count];
            for (int piece = 0, at = 0; piece < pieces.count; piece++, at += WIDTH) {
                int from = WIDTH * pieces.steps[piece];
                for (int i = 0; i < 6; i++) {
                    table[at + i] = i < 3 ? sign * carried[from + i] : carried[from + i];
                }
                table[at + 6] = (float) (sign * (carried[from + 6] + pieces.from[piece] * carried[from + 7]));
                table[at + 7] = (float) (sign * (pieces.to[piece] - pieces.from[piece]) * carried[from + 7]);
            }
        }
        return new UpRule(axis, sign * sense, table, roll == null ? null : roll.through(window, sign));
    }

    public boolean isTransported() {
        return carried != null;
    }

    /** Whether another rule is upright about the same axis as this upright one, roll apart. */
    public boolean isUprightLike(UpRule other) {
        return this == other || (!other.isTransported() && Arrays.equals(axis, other.axis));
    }

    /**
     * Writes a transported frame's up before its roll, for this unit tangent, in floats and at no particular length, to three places a
     * gap apart. It is 0 where the step has turned nearly right round, which floats cannot follow.
     */
    @SuppressWarnings("NullAway") // Only for a transported rule.
    public void roughUp(int step, float u, float x, float y, float z, float[] out, int to, int gap) {
        float[] table = carried;
        int at = WIDTH * step;
        float tanQuarter = table[at + 6] + u * table[at + 7];
        float sumX = table[at] + x;
        float sumY = table[at + 1] + y;
        float sumZ = table[at + 2] + z;
        float squared = sumX * sumX + sumY * sumY + sumZ * sumZ;
        // Rotations.turn and Rotations.twist, each times what it would divide by.
        float half = squared < LEAST_SQUARED_SUM ? 0 : squared / 2;
        float along = half == 0 ? 0 : table[at + 3] * sumX + table[at + 4] * sumY + table[at + 5] * sumZ;
        float upX = table[at + 3] * half - along * sumX;
        float upY = table[at + 4] * half - along * sumY;
        float upZ = table[at + 5] * half - along * sumZ;
        float halfCos = 1 - tanQuarter * tanQuarter;
        float cos = halfCos * halfCos - 4 * tanQuarter * tanQuarter;
        float sin = 4 * tanQuarter * halfCos;
        out[to + 2 * gap] = cos * upZ + sin * (x * upY - y * upX);
        out[to] = cos * upX + sin * (y * upZ - z * upY);
        out[to + gap] = cos * upY + sin * (z * upX - x * upZ);
    }

    /** Writes the frame as a quaternion. A follower that faces backward is turned half round its up. */
    public void quaternion(StepTable steps, int step, double u, boolean backward, double[] out) {
        steps.tangent(step, u, out);
        double sign = backward ? -1 : 1;
        double fx = sign * out[0];
        double fy = sign * out[1];
        double fz = sign * out[2];
        tangentToUp(steps, step, u, out);
        Rotations.quaternion(out[0], out[1], out[2], fx, fy, fz, out);
    }

    public void side(StepTable steps, int step, double u, double[] out) {
        steps.tangent(step, u, out);
        double fx = out[0];
        double fy = out[1];
        double fz = out[2];
        tangentToUp(steps, step, u, out);
        Rotations.cross(out[0], out[1], out[2], fx, fy, fz, out);
    }

    /**
     * Carries up along the track in small turns. Within a step the frame makes one turn from the step's start, and
     * the step's twist makes up the difference, so frames meet at every boundary.
     */
    public UpRule transportedAlong(StepTable steps) {
        double[][] tangents = new double[steps.count][3];
        double[][] ups = new double[steps.count][];
        double[] twists = new double[steps.count];
        double[] tangent = new double[3];
        steps.tangent(0, 0, tangent);
        double[] up = tangent.clone();
        level(up);
        for (int step = 0; step < steps.count; step++) {
            steps.tangent(step, 0, tangents[step]);
            turn(tangent, tangents[step], up);
            ups[step] = up.clone();
            tangent = tangents[step];
            for (int k = 1; k <= TRANSPORT_SUBSTEPS; k++) {
                tangent = carry(steps, step, (k - 1.0) / TRANSPORT_SUBSTEPS, (double) k / TRANSPORT_SUBSTEPS, up);
            }
            double[] direct = ups[step].clone();
            turn(tangents[step], tangent, direct);
            twists[step] = Rotations.angle(direct, up, tangent);
        }
        turn(tangent, tangents[0], up);
        double closing = steps.closed ? Rotations.angle(up, ups[0], tangents[0]) / steps.length : 0;
        float[] table = new float[WIDTH * steps.count];
        for (int step = 0; step < steps.count; step++) {
            double[] t = tangents[step];
            Rotations.twist(t[0], t[1], t[2], StrictMath.tan(closing * steps.start(step) / 4), ups[step]);
            for (int i = 0; i < 3; i++) {
                table[WIDTH * step + i] = (float) t[i];
                table[WIDTH * step + 3 + i] = (float) ups[step][i];
            }
            double twist = twists[step] + closing * (steps.start(step + 1) - steps.start(step));
            table[WIDTH * step + 7] = (float) StrictMath.tan(Math.IEEEremainder(twist, 2 * Math.PI) / 4);
        }
        return new UpRule(axis, sense, table, roll);
    }

    /** Turns up from one place of a step to another, by way of the middle. Returns the new tangent. */
    private static double[] carry(StepTable steps, int step, double from, double to, double[] up) {
        double[] before = new double[3];
        double[] middle = new double[3];
        double[] after = new double[3];
        steps.tangent(step, from, before);
        steps.tangent(step, (from + to) / 2, middle);
        steps.tangent(step, to, after);
        turn(before, middle, up);
        turn(middle, after, up);
        return after;
    }

    private static void turn(double[] from, double[] to, double[] up) {
        Rotations.turn(from[0], from[1], from[2], to[0], to[1], to[2], up);
    }

    /** Replaces a unit tangent by the frame's up. */
    private void tangentToUp(StepTable steps, int step, double u, double[] vector) {
        double x = vector[0];
        double y = vector[1];
        double z = vector[2];
        tangentToUnrolledUp(step, u, vector);
        if (roll != null) {
            Rotations.twist(x, y, z, Rotations.tanQuarter(roll.at(steps.distance(step, u))), vector);
        }
    }

    private void tangentToUnrolledUp(int step, double u, double[] vector) {
        if (carried == null) {
            level(vector);
            return;
        }
        double x = vector[0];
        double y = vector[1];
        double z = vector[2];
        int at = WIDTH * step;
        for (int i = 0; i < 3; i++) {
            vector[i] = carried[at + 3 + i];
        }
        Rotations.turn(carried[at], carried[at + 1], carried[at + 2], x, y, z, vector);
        Rotations.twist(x, y, z, carried[at + 6] + u * carried[at + 7], vector);
    }

    /** Replaces a unit tangent by the nearest direction to the axis at right angles to it. */
    private void level(double[] vector) {
        double x = sense * vector[0];
        double y = sense * vector[1];
        double z = sense * vector[2];
        System.arraycopy(axis, 0, vector, 0, 3);
        if (Rotations.orthonormalise(x, y, z, vector) < VERTICAL) {
            boolean alongZ = Math.abs(z) > 0.7;
            vector[0] = 0;
            vector[1] = alongZ ? -z : 0;
            vector[2] = alongZ ? 0 : y > 0 ? -1 : 1;
            Rotations.orthonormalise(x, y, z, vector);
        }
    }
}
