package dev.caravan.bench.files;

import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.NamedPath;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a reader has found in a file so far, within the limits. */
final class Found {
    /** Separates a layer from the group that it is in. */
    static final String GROUPS = " / ";

    private static final int MOST_NOTES = 10;

    final ReadOptions options;
    final List<NamedPath> paths = new ArrayList<>();

    /** The places of the paths whose names are made up. */
    final BitSet unnamed = new BitSet();

    final List<String> columns = new ArrayList<>();

    /** The column that has told the paths apart, or the word for another way. */
    @Nullable
    String group;

    /** The points begin with a longitude and a latitude. */
    boolean degrees;

    /** What the file itself says was taken off its points. */
    double @Nullable [] origin;

    private final Set<String> notes = new LinkedHashSet<>();
    private int furtherNotes;
    private long points;

    Found(ReadOptions options) {
        this.options = options;
    }

    static boolean moves(double[] points, int dimensions) {
        return IntStream.range(0, points.length).anyMatch(i -> points[i] != points[i % dimensions]);
    }

    /** A polyline, unless the user asked for another curve. One with no length is left out. */
    void addLine(String name, String fallback, String layer, int dimensions, boolean polygon, double[] values) {
        String shown = name.isEmpty() ? fallback : name;
        if (moves(values, dimensions)) {
            add(options.path(shown, layer, Curve.POLYLINE, dimensions, polygon, values), !name.isEmpty());
        } else {
            note(Text.quote(shown) + " has no length and was left out");
        }
    }

    /** A polyline on a map. Each point has a third value, its height, which is NaN where the file gives none. */
    void addOnMap(String name, String fallback, String layer, boolean polygon, double[] values) {
        if (options.heights()) {
            if (Heights.fillGaps(values)) {
                note("points with no height lie on the slope between their neighbours, or at 0 if none has one");
            }
            addLine(name, fallback, layer, 3, polygon, values);
        } else {
            if (Heights.any(values)) {
                note(Heights.LEFT_OUT);
            }
            addLine(name, fallback, layer, 2, polygon, Heights.dropped(values));
        }
    }

    void add(NamedPath path, boolean named) {
        points += path.points().length / path.dimensions();
        Limits.check(points, Limits.POINTS, "points");
        Limits.check(paths.size() + 1L, Limits.PATHS, "paths");
        unnamed.set(paths.size(), !named);
        paths.add(path);
    }

    /** Checks the limit before a reader adds one more point to a path that has so many. */
    void checkRoom(int pending) {
        Limits.check(points + pending + 1, Limits.POINTS, "points");
    }

    void note(String note) {
        if (notes.size() < MOST_NOTES) {
            notes.add(note);
        } else if (!notes.contains(note)) {
            furtherNotes++;
        }
    }

    List<String> notes() {
        return Stream.concat(
                        notes.stream(),
                        furtherNotes == 0
                                ? Stream.empty()
                                : Stream.of("and " + Text.number(furtherNotes) + " more notes"))
                .toList();
    }
}
