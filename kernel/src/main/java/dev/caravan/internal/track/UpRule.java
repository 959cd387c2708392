package dev.caravan.internal.track;

import dev.caravan.internal.math.Rotations;
import org.jspecify.annotations.Nullable;

/**
 * A 3D track's rule for which way is up. The frame is a function of the place alone. Forward is local +Z, up is +Y, and
 * the side, up × forward, is +X. Immutable.
 */
public final class UpRule {
    static final UpRule UPRIGHT_ABOUT_Y = upright(0, 1, 0);

    private static final int TRANSPORT_SUBSTEPS = 8;
    /** Below this sine of the angle between heading and axis, a heading is vertical. */
    private static final double VERTICAL = 1e-6;

    private final double[] axis;
    /** For each step of a transported track: the unit tangent and up at its start, and tan(its twist / 4). */
    private final float @Nullable [] carried;

    private UpRule(double[] axis, float @Nullable [] carried) {
        this.axis = axis;
        this.carried = carried;
    }

    public static UpRule upright(double x, double y, double z) {
        return new UpRule(new double[] {x, y, z}, null);
    }

    UpRule sameRuleAlong(StepTable steps) {
        return carried == null ? this : transportedAlong(steps);
    }

    /** Writes the frame as a quaternion. A follower that faces backward is turned half round its up. */
    public void quaternion(StepTable steps, int step, double u, boolean backward, double[] out) {
        steps.tangent(step, u, out);
        double sign = backward ? -1 : 1;
        double fx = sign * out[0];
        double fy = sign * out[1];
        double fz = sign * out[2];
        tangentToUp(step, u, out);
        Rotations.quaternion(out[0], out[1], out[2], fx, fy, fz, out);
    }

    public void side(StepTable steps, int step, double u, double[] out) {
        steps.tangent(step, u, out);
        double fx = out[0];
        double fy = out[1];
        double fz = out[2];
        tangentToUp(step, u, out);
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
        level(axis, up);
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
        float[] table = new float[7 * steps.count];
        for (int step = 0; step < steps.count; step++) {
            double[] t = tangents[step];
            Rotations.twist(t[0], t[1], t[2], StrictMath.tan(closing * steps.starts[step] / 4), ups[step]);
            for (int i = 0; i < 3; i++) {
                table[7 * step + i] = (float) t[i];
                table[7 * step + 3 + i] = (float) ups[step][i];
            }
            double twist = twists[step] + closing * (steps.starts[step + 1] - steps.starts[step]);
            table[7 * step + 6] = (float) StrictMath.tan(Math.IEEEremainder(twist, 2 * Math.PI) / 4);
        }
        return new UpRule(axis, table);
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
    private void tangentToUp(int step, double u, double[] vector) {
        if (carried == null) {
            level(axis, vector);
            return;
        }
        double x = vector[0];
        double y = vector[1];
        double z = vector[2];
        int at = 7 * step;
        for (int i = 0; i < 3; i++) {
            vector[i] = carried[at + 3 + i];
        }
        Rotations.turn(carried[at], carried[at + 1], carried[at + 2], x, y, z, vector);
        Rotations.twist(x, y, z, u * carried[at + 6], vector);
    }

    /** Replaces a unit tangent by the nearest direction to the axis at right angles to it. */
    private static void level(double[] axis, double[] vector) {
        double x = vector[0];
        double y = vector[1];
        double z = vector[2];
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
