package dev.caravan.bench.rivals;

import com.badlogic.gdx.math.CatmullRomSpline;
import com.badlogic.gdx.math.Vector2;
import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.scenes.KernelMover;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import java.util.List;

/** What a Java game could use to move a crowd along closed uniform Catmull-Rom loops in 2D. */
public enum Peers {
    CARAVAN("Caravan"),
    LIBGDX("libGDX"),
    JMONKEYENGINE("jMonkeyEngine"),
    LIBGDX_TABLE("libGDX, chord table"),
    RESAMPLED("resampled polyline"),
    FLOOR("streaming floor");

    // The names of Caravan's two loops in saved results.
    public static final String VECTOR = "Caravan, vector";
    public static final String PLAIN = "Caravan, plain";

    private static final int STEPS = 100;

    private final String label;

    Peers(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public Mover create(Scene scene) {
        return switch (this) {
            case CARAVAN -> new KernelMover(scene);
            case LIBGDX -> new GdxFrame(Frame.STANDARD, scene);
            case JMONKEYENGINE -> new JmeFrame(Frame.STANDARD, scene);
            case LIBGDX_TABLE -> new GdxWithTable(scene);
            case RESAMPLED -> new Polyline(scene);
            case FLOOR -> new Floor(scene);
        };
    }

    /** valueAt after a binary search in a table of chords. */
    private static final class GdxWithTable extends ArrayMover {
        private final List<CatmullRomSpline<Vector2>> splines;
        private final ChordTable[] tables;
        private final float[] distances;
        private final Vector2 point = new Vector2();

        GdxWithTable(Scene scene) {
            super(scene);
            splines = scene.paths().stream().map(GdxFrame::spline).toList();
            tables = ChordTable.of(scene, cubic -> STEPS).toArray(ChordTable[]::new);
            distances = distances(scene, path -> tables[path].length);
        }

        @Override
        public void frame() {
            for (int i = 0; i < count; i++) {
                ChordTable table = tables[paths[i]];
                distances[i] = table.wrap(distances[i] + strides[i]);
                int cell = table.binarySearch(distances[i]);
                splines.get(paths[i])
                        .valueAt(point, cell / STEPS, (cell % STEPS + table.share(cell, distances[i])) / STEPS);
                x[i] = point.x;
                y[i] = point.y;
            }
        }
    }

    /**
     * The classic recipe: take points about SIZE apart from the middles of a chord table's cells, and move along the
     * polyline through them. The points are taken as equally spaced, so that a follower needs no search.
     */
    private static final class Polyline extends ArrayMover {
        private static final float SIZE = 8;

        private final float[][] polylines;
        /** Each follower's place, counted in points along the polyline, as the strides are. */
        private final float[] places;

        Polyline(Scene scene) {
            super(scene);
            List<ChordTable> tables = ChordTable.of(scene, cubic -> STEPS);
            polylines = tables.stream().map(Polyline::polyline).toArray(float[][]::new);
            places = distances(scene, path -> gaps(polylines[path]));
            for (int i = 0; i < count; i++) {
                strides[i] *= gaps(polylines[paths[i]]) / tables.get(paths[i]).length;
            }
        }

        @Override
        public void frame() {
            for (int i = 0; i < count; i++) {
                float[] points = polylines[paths[i]];
                float moved = places[i] + strides[i];
                float place = moved >= gaps(points) ? moved - gaps(points) : moved;
                places[i] = place;
                int gap = (int) place;
                x[i] = points[2 * gap] + (place - gap) * (points[2 * gap + 2] - points[2 * gap]);
                y[i] = points[2 * gap + 1] + (place - gap) * (points[2 * gap + 3] - points[2 * gap + 1]);
            }
        }

        private static int gaps(float[] points) {
            return (points.length >> 1) - 1;
        }

        private static float[] polyline(ChordTable table) {
            int gaps = Math.round(table.length / SIZE);
            float[] points = new float[2 * gaps + 2];
            for (int i = 0; i < points.length; i++) {
                int cell = table.binarySearch(table.length * (i / 2 % gaps) / gaps);
                points[i] = table.coordinate(cell / STEPS, i % 2, table.parameter(cell / STEPS, cell, 0.5f));
            }
            return points;
        }
    }

    /** The least that any frame does: add to one array and write two. It follows no path. */
    private static final class Floor extends Mover {
        private final float[] places = new float[count];

        Floor(Scene scene) {
            super(scene);
        }

        @Override
        public void frame() {
            for (int i = 0; i < count; i++) {
                float place = places[i] + seconds;
                places[i] = place;
                x[i] = place;
                y[i] = place;
            }
        }
    }
}
