package dev.caravan.bench.files;

import dev.caravan.BakedPaths;
import dev.caravan.Spline;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.Bounds;
import dev.caravan.bench.scenes.NamedPath;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The paths of a file. If they lie far from the origin they have been moved to it, because the kernel works in floats.
 *
 * @param origin what to add to a point to get the user's own coordinates
 * @param columns the columns that were taken from a table
 * @param notes what the user should know about how the file was read
 * @param labels for each path its own name, or if the file gives none its number there
 * @param group the column that told a table's paths apart, or "blocks"
 * @param map how degrees became metres; null if the file had none
 *
 */
public record PathFile(
        String format,
        List<NamedPath> all,
        List<Double> origin,
        List<String> columns,
        List<String> notes,
        List<String> labels,
        @Nullable String group,
        @Nullable FlatMap map) {

    /** Centring saves at least three bits beyond this many of their own sizes from the origin. */
    private static final double FAR = 8;

    /** Reads a file, or for - standard input. */
    public static PathFile read(String file, ReadOptions options) {
        return Input.read(file, input -> parse(input, options));
    }

    /** Maps and drawings have y running down the screen, and most of what is baked is one of those. */
    public boolean yUp() {
        return !Set.of("tiled", "svg", "baked").contains(format);
    }

    /**
     * The splines, by the names under which they are baked. A name that the file itself has is never given to a repeat.
     */
    public Map<String, Spline> splines() {
        Set<String> own = Set.copyOf(labels);
        Map<String, Integer> repeats = new HashMap<>();
        Map<String, Spline> splines = new LinkedHashMap<>();
        for (int i = 0; i < all.size(); i++) {
            String label = labels.get(i);
            String name = label;
            while (splines.containsKey(name) || (!name.equals(label) && own.contains(name))) {
                name = label + "#" + (1 + repeats.merge(label, 1, Integer::sum));
            }
            splines.put(name, all.get(i).spline());
        }
        return splines;
    }

    public PathFile reshaped(UnaryOperator<NamedPath> shape) {
        return new PathFile(format, all.stream().map(shape).toList(), origin, columns, notes, labels, group, map);
    }

    public static PathFile parse(Input input, ReadOptions options) throws IOException {
        String name = input.name;
        byte[] bytes = input.bytes;
        Kind kind = Kind.of(name, bytes, !options.columns().isEmpty());
        options.checkFor(kind);
        Found found = new Found(options);
        switch (kind) {
            case TABLE -> new TableReader(bytes, found).read(name.replaceFirst("(?<=.)\\.[^.]*$", ""));
            case TILED -> new TiledReader(found, input.folder).read(bytes);
            case SVG -> new SvgReader(Xml.read(bytes), found).read();
            case GPX -> new GpxReader(found).parse(bytes);
            case GEOJSON -> new GeoJsonReader(found).read(bytes);
            case OBJ -> new ObjReader(found).read(bytes);
            case SUMO -> new SumoReader(found).parse(bytes);
            case BAKED -> {
                BakedPaths baked = BakedPaths.read(bytes);
                found.origin = baked.origin();
                baked.names().forEach(path -> found.add(NamedPath.of(path, "", baked.spline(path)), true));
            }
        }
        Problem.require(
                !found.paths.isEmpty(),
                "it holds no " + kind.path + " with a length"
                        + found.notes().stream()
                                .limit(1)
                                .map(note -> "; " + note)
                                .collect(Collectors.joining()));
        return finish(kind, found);
    }

    private static PathFile finish(Kind kind, Found found) {
        List<Integer> chosen = new Selection(found.paths).of(found.options.select());
        List<NamedPath> paths = chosen.stream().map(found.paths::get).toList();
        List<String> notes = new ArrayList<>(found.notes());
        FlatMap map = found.degrees ? FlatMap.around(paths) : null;
        if (map != null) {
            paths = paths.stream().map(map::inMetres).toList();
            double radius = paths.stream().mapToDouble(FlatMap::radius).max().orElse(0);
            if (radius > FlatMap.TRUE_RADIUS) {
                notes.add(
                        "it reaches " + Text.number(radius / 1000)
                                + " km from its middle, too wide for a flat map to be within 0.1%; use --select to take a part");
            }
        }
        paths.forEach(PathFile::checkCurve);
        double[] origin = found.origin == null ? centre(paths) : found.origin;
        double[] back = Arrays.stream(origin).map(value -> -value).toArray();
        return new PathFile(
                Text.lower(kind),
                found.origin == null
                        ? paths.stream().map(path -> path.moved(back)).toList()
                        : paths,
                Arrays.stream(origin).boxed().toList(),
                found.columns,
                notes,
                chosen.stream()
                        .map(i -> found.unnamed.get(i)
                                ? String.valueOf(i + 1)
                                : found.paths.get(i).name())
                        .toList(),
                found.group,
                map);
    }

    private static void checkCurve(NamedPath path) {
        try {
            path.spline();
        } catch (IllegalArgumentException e) {
            throw new Problem(Text.quote(path.name()) + ": " + e.getMessage(), e);
        }
    }

    /** Zero on an axis that needs no centring, and otherwise a number that is short to write down. */
    private static double[] centre(List<NamedPath> paths) {
        Bounds bounds = new Bounds(paths);
        double extent = bounds.largestExtent();
        return IntStream.range(0, paths.get(0).dimensions())
                .mapToDouble(bounds::centre)
                .map(centre -> Math.abs(centre) > FAR * extent
                        ? BigDecimal.valueOf(centre)
                                .setScale(1 - (int) Math.floor(Math.log10(extent)), RoundingMode.HALF_EVEN)
                                .doubleValue()
                        : 0)
                .toArray();
    }
}
