package dev.caravan.bench.files;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.scenes.Bounds;
import dev.caravan.bench.scenes.Lane;
import dev.caravan.bench.scenes.Route;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The paths of a file. If they lie far from the origin they have been moved to it, because the kernel works in floats.
 *
 * @param origin what to add to a point to get the user's own coordinates
 * @param columns the columns that were taken from a table
 * @param notes what the user should know about how the file was read
 * @param labels for each route its own name, or if the file gives none its number there
 * @param group the column that told a table's paths apart, or "blocks"
 * @param map how degrees became metres; null if the file had none
 * @param lanes of a SUMO network, by the names of the routes
 */
public record PathFile(
        String format,
        List<Route> routes,
        List<Double> origin,
        List<String> columns,
        List<String> notes,
        List<String> labels,
        @Nullable String group,
        @Nullable FlatMap map,
        Map<String, Lane> lanes) {
    /** Separates a layer from the group that it is in. */
    static final String GROUPS = " / ";

    /** Centring saves at least three bits beyond this many of their own sizes from the origin. */
    private static final double FAR = 8;

    /** Of named paths in plain coordinates. */
    public PathFile(String format, List<Route> routes, List<Double> origin, List<String> columns, List<String> notes) {
        this(
                format,
                routes,
                origin,
                columns,
                notes,
                routes.stream().map(Route::name).toList(),
                null,
                null,
                Map.of());
    }

    /** Reads a file, or for - standard input. */
    public static PathFile read(String file, ReadOptions options) {
        boolean piped = file.equals("-");
        String source = piped ? "standard input" : file;
        try {
            Limits.check(piped ? 0 : Files.size(Path.of(file)), Limits.TABLE_BYTES, "bytes");
            byte[] bytes = load(file, piped);
            return piped
                    ? parse("path", bytes, options)
                    : parse(
                            FilenameUtils.getName(file),
                            bytes,
                            options,
                            Path.of(file).toAbsolutePath().getParent());
        } catch (IOException e) {
            throw Problem.cannot("read " + source, e);
        } catch (Problem | IllegalArgumentException e) {
            throw new Problem(source + ": " + e.getMessage(), e);
        }
    }

    /** Maps and drawings have y running down the screen, and most of what is baked is one of those. */
    public boolean yUp() {
        return !Set.of("tiled", "svg", "baked").contains(format);
    }

    public PathFile reshaped(UnaryOperator<Route> shape) {
        return new PathFile(
                format, routes.stream().map(shape).toList(), origin, columns, notes, labels, group, map, lanes);
    }

    static PathFile parse(String name, byte[] bytes, ReadOptions options) throws IOException {
        return parse(name, bytes, options, null);
    }

    /** @param folder where the file lies; null if that is not known */
    private static PathFile parse(String name, byte[] bytes, ReadOptions options, @Nullable Path folder)
            throws IOException {
        Kind kind = Kind.of(name, bytes, !options.columns().isEmpty());
        options.checkFor(kind);
        Found found = new Found(options);
        switch (kind) {
            case TABLE -> new TableReader(bytes, found).read(name.replaceFirst("(?<=.)\\.[^.]*$", ""));
            case TILED -> new TiledReader(found, folder).read(bytes);
            case SVG -> new SvgReader(Xml.read(bytes), found).read();
            case GPX -> new GpxReader(found).parse(bytes);
            case GEOJSON -> new GeoJsonReader(found).read(Disk.decode(bytes));
            case OBJ -> new ObjReader(found).read(Disk.decode(bytes));
            case SUMO -> new SumoReader(found).parse(bytes);
            case BAKED -> Baked.read(bytes, found);
        }
        Problem.require(
                !found.routes.isEmpty(),
                "it holds no " + kind.path + " with a length"
                        + found.notes().stream()
                                .limit(1)
                                .map(note -> "; " + note)
                                .collect(Collectors.joining()));
        return finish(kind, found);
    }

    /** A pipe has no size to check, so it goes to disk first rather than fill the memory. */
    private static byte[] load(String file, boolean piped) throws IOException {
        if (!piped && Files.isRegularFile(Path.of(file))) {
            return Files.readAllBytes(Path.of(file));
        }
        try (Workspace workspace = new Workspace();
                InputStream in = piped ? System.in : Files.newInputStream(Path.of(file))) {
            Path copy = workspace.file("input");
            try (OutputStream out = Files.newOutputStream(copy)) {
                Limits.check(IOUtils.copyLarge(in, out, 0, Limits.TABLE_BYTES + 1L), Limits.TABLE_BYTES, "bytes");
            }
            return Files.readAllBytes(copy);
        }
    }

    private static PathFile finish(Kind kind, Found found) {
        List<Integer> chosen = new Selection(found.routes).of(found.options.select());
        List<Route> routes = chosen.stream().map(found.routes::get).toList();
        List<String> notes = new ArrayList<>(found.notes());
        FlatMap map = found.degrees ? FlatMap.around(routes, found.latitudeFirst) : null;
        if (map != null) {
            routes = routes.stream().map(map::inMetres).toList();
            double radius = routes.stream().mapToDouble(FlatMap::radius).max().orElse(0);
            if (radius > FlatMap.TRUE_RADIUS) {
                notes.add(
                        "it reaches " + Text.number(radius / 1000)
                                + " km from its middle, too wide for a flat map to be within 0.1%; use --select to take a part");
            }
        }
        routes.forEach(PathFile::checkCurve);
        double[] origin = found.origin == null ? centre(routes) : found.origin;
        double[] back = Arrays.stream(origin).map(value -> -value).toArray();
        return new PathFile(
                Text.lower(kind),
                found.origin == null
                        ? routes.stream().map(route -> route.moved(back)).toList()
                        : routes,
                Arrays.stream(origin).boxed().toList(),
                found.columns,
                notes,
                chosen.stream()
                        .map(i -> found.unnamed.get(i)
                                ? String.valueOf(i + 1)
                                : found.routes.get(i).name())
                        .toList(),
                found.group,
                map,
                found.lanes);
    }

    private static void checkCurve(Route route) {
        try {
            route.spline();
        } catch (IllegalArgumentException e) {
            throw new Problem(Text.quote(route.name()) + ": " + e.getMessage(), e);
        }
    }

    /** Zero on an axis that needs no centring, and otherwise a number that is short to write down. */
    private static double[] centre(List<Route> routes) {
        Bounds bounds = new Bounds(routes);
        double extent = bounds.largestExtent();
        return IntStream.range(0, routes.get(0).dimensions())
                .mapToDouble(bounds::centre)
                .map(centre -> Math.abs(centre) > FAR * extent
                        ? BigDecimal.valueOf(centre)
                                .setScale(1 - (int) Math.floor(Math.log10(extent)), RoundingMode.HALF_EVEN)
                                .doubleValue()
                        : 0)
                .toArray();
    }
}
