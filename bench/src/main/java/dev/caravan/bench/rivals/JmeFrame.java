package dev.caravan.bench.rivals;

import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Spline;
import com.jme3.math.Vector3f;
import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.scenes.NamedPath;
import dev.caravan.bench.scenes.Scene;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.eclipse.collections.impl.factory.Lists;
import org.openjdk.jmh.annotations.CompilerControl;

/**
 * A frame on jMonkeyEngine, which interpolates by fraction of a segment's length, as its MotionPath does, and so not at
 * constant speed. Its spline has no derivative, so a direction is the way from the last frame's point.
 */
public final class JmeFrame extends PeerFrame {
    private final Spline[] splines;
    private final float[][] inverseLengths;
    /** Each follower's last point on its spline, as x, y and z. */
    private final float[] last = new float[3 * count];

    private final Vector3f point = new Vector3f();
    private final Quaternion turn = new Quaternion();

    public JmeFrame(Frame frame, Scene scene) {
        super(frame, scene);
        splines = scene.paths().stream().map(JmeFrame::spline).toArray(Spline[]::new);
        inverseLengths = inverseLengths(splines);
        for (int i = 0; i < count; i++) {
            placed(i);
        }
    }

    private static Spline spline(NamedPath path) {
        double[] p = path.points();
        int n = path.dimensions();
        Vector3f[] points = IntStream.range(0, p.length / n)
                .mapToObj(i -> new Vector3f((float) p[n * i], (float) p[n * i + 1], n == 2 ? 0 : (float) p[n * i + 2]))
                .toArray(Vector3f[]::new);
        Spline spline = new Spline(Spline.SplineType.CatmullRom, points, 0.5f, false);
        spline.setCycle(true); // The constructor's flag does not add the closing segment.
        return spline;
    }

    private static float[][] inverseLengths(Spline[] splines) {
        return Arrays.stream(splines)
                .map(spline -> Lists.adapt(spline.getSegmentsLength())
                        .collectFloat(length -> 1 / length)
                        .toArray())
                .toArray(float[][]::new);
    }

    /** A tenth faster than through {@link #move}. */
    @Override
    void moveAll() {
        for (int i = 0; i < count; i++) {
            interpolate(i, strides[i]);
            x[i] = point.x;
            y[i] = point.y;
            if (z.length > 0) {
                z[i] = point.z;
            }
        }
    }

    /** Leaves the follower's new place in {@link #point}. */
    @CompilerControl(CompilerControl.Mode.INLINE)
    private void interpolate(int i, float way) {
        float[] inverses = inverseLengths[paths[i]];
        int segment = segments[i];
        float fraction = fractions[i] + way * inverses[segment];
        // Tested at its foot, the loop below is none to the JIT until a way spans a whole segment, and the frame is
        // faster.
        if (fraction >= 1) {
            do {
                int next = segment + 1 == inverses.length ? 0 : segment + 1;
                fraction = (fraction - 1) / inverses[segment] * inverses[next];
                segment = next;
            } while (fraction >= 1);
            segments[i] = segment;
        }
        fractions[i] = fraction;
        splines[paths[i]].interpolate(fraction, segment, point);
    }

    @Override
    @CompilerControl(CompilerControl.Mode.INLINE)
    void move(int i, float way) {
        interpolate(i, way);
        px = point.x;
        py = point.y;
        pz = point.z;
        if (directed) {
            dx = px - last[3 * i];
            dy = py - last[3 * i + 1];
            dz = pz - last[3 * i + 2];
            last[3 * i] = px;
            last[3 * i + 1] = py;
            last[3 * i + 2] = pz;
        }
    }

    @Override
    void placed(int i) {
        if (directed) {
            move(i, 0);
        }
    }

    @Override
    void copy(int from, int to) {
        super.copy(from, to);
        System.arraycopy(last, 3 * from, last, 3 * to, 3);
    }

    @Override
    float angle() {
        return FastMath.atan2(dy, dx);
    }

    @Override
    void orient(float[][] out, int i) {
        turn.lookAt(point.set(dx, dy, dz), Vector3f.UNIT_Y);
        out[0][i] = turn.getX();
        out[1][i] = turn.getY();
        out[2][i] = turn.getZ();
        out[3][i] = turn.getW();
    }
}
