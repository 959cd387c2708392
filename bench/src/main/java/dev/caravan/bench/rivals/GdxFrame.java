package dev.caravan.bench.rivals;

import com.badlogic.gdx.math.CatmullRomSpline;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.scenes.NamedPath;
import dev.caravan.bench.scenes.Scene;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.CompilerControl;

/**
 * A frame on libGDX, whose way to constant speed is to step t by the speed over the length of derivativeAt. One such call
 * serves as this frame's direction and as the next one's speed in t. Each follower keeps its span, so no call has to find it.
 */
public final class GdxFrame extends PeerFrame {
    private final List<CatmullRomSpline<Vector2>> flat;
    private final List<CatmullRomSpline<Vector3>> spatial;
    private final int[] spans;
    /** How much t grows for a unit of way, where each follower is. */
    private final float[] rates = new float[count];

    private final Vector2 point2 = new Vector2();
    private final Vector3 point3 = new Vector3();
    private final Vector3 side = new Vector3();
    private final Vector3 up = new Vector3();
    private final Quaternion turn = new Quaternion();

    public GdxFrame(Frame frame, Scene scene) {
        super(frame, scene);
        flat = z.length == 0 ? scene.paths().stream().map(GdxFrame::spline).toList() : List.of();
        spatial = z.length == 0
                ? List.of()
                : scene.paths().stream().map(GdxFrame::spatialSpline).toList();
        spans = scene.paths().stream()
                .mapToInt(path -> path.points().length / path.dimensions())
                .toArray();
        for (int i = 0; i < count; i++) {
            placed(i);
        }
    }

    static CatmullRomSpline<Vector2> spline(NamedPath path) {
        double[] p = path.points();
        return new CatmullRomSpline<>(
                IntStream.range(0, p.length / 2)
                        .mapToObj(i -> new Vector2((float) p[2 * i], (float) p[2 * i + 1]))
                        .toArray(Vector2[]::new),
                true);
    }

    private static CatmullRomSpline<Vector3> spatialSpline(NamedPath path) {
        double[] p = path.points();
        return new CatmullRomSpline<>(
                IntStream.range(0, p.length / 3)
                        .mapToObj(i -> new Vector3((float) p[3 * i], (float) p[3 * i + 1], (float) p[3 * i + 2]))
                        .toArray(Vector3[]::new),
                true);
    }

    @Override
    @CompilerControl(CompilerControl.Mode.INLINE)
    void move(int i, float way) {
        float t = fractions[i] + way * rates[i];
        int span = segments[i];
        if (t >= 1 || t < 0) {
            int passed = (int) Math.floor(t);
            t -= passed;
            span = Math.floorMod(span + passed, spans[paths[i]]);
            segments[i] = span;
        }
        fractions[i] = t;
        if (z.length == 0) {
            CatmullRomSpline<Vector2> spline = flat.get(paths[i]);
            rates[i] = 1 / spline.derivativeAt(point2, span, t).len();
            dx = point2.x;
            dy = point2.y;
            spline.valueAt(point2, span, t);
            px = point2.x;
            py = point2.y;
        } else {
            CatmullRomSpline<Vector3> spline = spatial.get(paths[i]);
            rates[i] = 1 / spline.derivativeAt(point3, span, t).len();
            dx = point3.x;
            dy = point3.y;
            dz = point3.z;
            spline.valueAt(point3, span, t);
            px = point3.x;
            py = point3.y;
            pz = point3.z;
        }
    }

    @Override
    void placed(int i) {
        move(i, 0);
    }

    @Override
    void copy(int from, int to) {
        super.copy(from, to);
        rates[to] = rates[from];
    }

    @Override
    float angle() {
        return MathUtils.atan2(dy, dx);
    }

    @Override
    void orient(float[][] out, int i) {
        Vector3 ahead = point3.set(dx, dy, dz).scl(rates[i]);
        side.set(ahead.z, 0, -ahead.x).nor();
        up.set(ahead).crs(side);
        turn.setFromAxes(side.x, up.x, ahead.x, side.y, up.y, ahead.y, side.z, up.z, ahead.z);
        out[0][i] = turn.x;
        out[1][i] = turn.y;
        out[2][i] = turn.z;
        out[3][i] = turn.w;
    }
}
