package dev.caravan.internal.math;

/** Rotations of 3D vectors, in place and without trigonometry where a frame calls them. */
public final class Rotations {
    private Rotations() {}

    public static void cross(double ax, double ay, double az, double bx, double by, double bz, double[] out) {
        out[0] = ay * bz - az * by;
        out[1] = az * bx - ax * bz;
        out[2] = ax * by - ay * bx;
    }

    /** Makes v a unit vector at right angles to a unit tangent. Returns the length it had across the tangent. */
    public static double orthonormalise(double x, double y, double z, double[] v) {
        double along = v[0] * x + v[1] * y + v[2] * z;
        v[0] -= along * x;
        v[1] -= along * y;
        v[2] -= along * z;
        double size = Math.sqrt(Vectors.dot(v, v));
        v[0] /= size;
        v[1] /= size;
        v[2] /= size;
        return size;
    }

    /** Applies the least rotation from tangent a to tangent b to a normal of a. A full reversal leaves it alone. */
    public static void turn(double ax, double ay, double az, double bx, double by, double bz, double[] v) {
        double sx = ax + bx;
        double sy = ay + by;
        double sz = az + bz;
        double squared = sx * sx + sy * sy + sz * sz;
        if (squared > 1e-8) {
            double k = 2 * (v[0] * sx + v[1] * sy + v[2] * sz) / squared;
            v[0] -= k * sx;
            v[1] -= k * sy;
            v[2] -= k * sz;
        }
        orthonormalise(bx, by, bz, v);
    }

    /** Turns a normal about its unit tangent, by the angle whose quarter has this tangent. */
    public static void twist(double x, double y, double z, double tanQuarter, double[] v) {
        double halfCos = (1 - tanQuarter * tanQuarter) / (1 + tanQuarter * tanQuarter);
        double halfSin = 2 * tanQuarter / (1 + tanQuarter * tanQuarter);
        double cos = halfCos * halfCos - halfSin * halfSin;
        double sin = 2 * halfCos * halfSin;
        double vx = v[0];
        double vy = v[1];
        double vz = v[2];
        cross(x, y, z, vx, vy, vz, v);
        v[0] = cos * vx + sin * v[0];
        v[1] = cos * vy + sin * v[1];
        v[2] = cos * vz + sin * v[2];
    }

    /**
     * The tangent of a quarter of an angle, for {@link #twist}, within 1e-10. It is Lambert's continued fraction, which
     * has the same bits everywhere and costs a fraction of StrictMath's.
     */
    public static double tanQuarter(double radians) {
        double x = (radians - 2 * Math.PI * Math.rint(radians * (0.5 / Math.PI))) / 4;
        double y = x * x;
        return x * ((21 * y - 1260) * y + 10_395) / (((210 - y) * y - 4725) * y + 10_395);
    }

    /** The signed angle from one normal to another about their tangent. */
    public static double angle(double[] from, double[] to, double[] tangent) {
        double[] normal = new double[3];
        cross(from[0], from[1], from[2], to[0], to[1], to[2], normal);
        return StrictMath.atan2(Vectors.dot(normal, tangent), Vectors.dot(from, to));
    }

    /** The quaternion x, y, z, w that takes +Y to up and +Z to forward. It divides by its largest component. */
    public static void quaternion(double ux, double uy, double uz, double fx, double fy, double fz, double[] out) {
        cross(ux, uy, uz, fx, fy, fz, out);
        double sx = out[0];
        double sy = out[1];
        double sz = out[2];
        if (sx + uy + fz > 0) {
            unit(uz - fy, fx - sz, sy - ux, 1 + sx + uy + fz, out);
        } else if (sx >= uy && sx >= fz) {
            unit(1 + sx - uy - fz, sy + ux, fx + sz, uz - fy, out);
        } else if (uy >= fz) {
            unit(sy + ux, 1 - sx + uy - fz, uz + fy, fx - sz, out);
        } else {
            unit(fx + sz, uz + fy, 1 - sx - uy + fz, sy - ux, out);
        }
    }

    private static void unit(double x, double y, double z, double w, double[] out) {
        double scale = (w < 0 ? -1 : 1) / Math.sqrt(x * x + y * y + z * z + w * w);
        out[0] = x * scale;
        out[1] = y * scale;
        out[2] = z * scale;
        out[3] = w * scale;
    }
}
