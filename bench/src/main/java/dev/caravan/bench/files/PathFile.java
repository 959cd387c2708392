package dev.caravan.bench.files;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.scenes.Bounds;
import dev.caravan.bench.scenes.Curve;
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
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.jsoup.nodes.Element;

/**
 * The paths of a file. If they lie far from the origin they have been moved to it, because the kernel works in floats.
 *
 * @param origin what to add to a point to get the user's own coordinates
 * @param columns the columns that were taken from a table
 * @param notes what the user should know about how the file was read
 */
public record PathFile(
        String format, List<Route> routes, List<Double> origin, List<String> columns, List<String> notes) {
    /** Separates a layer from the group that it is in. */
    static final String GROUPS = " / ";

    /** Centring saves at least three bits beyond this many of their own sizes from the origin. */
    private static final double FAR = 8;

    private static final int LISTED = 30;

    /** Reads a file, or for - standard input. */
    public static PathFile read(String file, ReadOptions options) {
        boolean piped = file.equals("-");
        String source = piped ? "standard input" : file;
        try {
            Limits.check(piped ? 0 : Files.size(Path.of(file)), Limits.TABLE_BYTES, "bytes");
            return parse(piped ? "path" : FilenameUtils.getName(file), load(file, piped), options);
        } catch (IOException e) {
            throw Problem.cannot("read " + source, e);
        } catch (Problem | IllegalArgumentException e) {
            throw new Problem(source + ": " + e.getMessage(), e);
        }
    }

    /** Maps and drawings have y running down the screen. */
    public boolean yUp() {
        return format.equals("table");
    }

    static PathFile parse(String name, byte[] bytes, ReadOptions options) throws IOException {
        String start =
                Disk.decode(Arrays.copyOf(bytes, Math.min(bytes.length, 4096))).stripLeading();
        Problem.require(
                start.indexOf(0) < 0, "it is not a text file; save it as CSV, SVG or a Tiled map, without compression");
        Problem.require(!start.isEmpty() || bytes.length > 4096, "it is empty");
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        boolean json = start.startsWith("{") || extension.equals("json") || extension.equals("tmj");
        boolean xml = start.matches("(?s)<(\\?xml|!|(\\w+:)?svg|map).*")
                || extension.equals("svg")
                || extension.equals("tmx");
        List<String> notes = new ArrayList<>();
        if (!json && !xml) {
            TableReader table = new TableReader(bytes, options.columns());
            Route route = options.route(
                    name.replaceFirst("(?<=.)\\.[^.]*$", ""),
                    "",
                    Curve.CENTRIPETAL,
                    table.columns().size(),
                    false,
                    table.points());
            return finish("table", List.of(route), table.columns(), notes, options);
        }
        Limits.check(bytes.length, Limits.DOCUMENT_BYTES, "bytes for a map or a drawing");
        Problem.require(options.columns().isEmpty(), "--columns is for tables, but this is a map or a drawing");
        if (json) {
            return finish(
                    "tiled",
                    new TiledReader(options, notes).read(TiledJson.read(Disk.decode(bytes))),
                    List.of(),
                    notes,
                    options);
        }
        Element root = Xml.read(bytes);
        if (root.tagName().equals("map")) {
            return finish("tiled", new TiledReader(options, notes).read(root), List.of(), notes, options);
        }
        Problem.require(root.tagName().equals("svg"), "it is XML, but neither an SVG drawing nor a Tiled map");
        Problem.require(
                options.curve() == null || options.curve() == Curve.BEZIER,
                "--curve does not apply to a drawing, whose curves are read as drawn");
        return finish("svg", new SvgReader(root, options.closed()).read(), List.of(), notes, options);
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

    private static PathFile finish(
            String format, List<Route> all, List<String> columns, List<String> notes, ReadOptions options) {
        Problem.require(
                !all.isEmpty(),
                "it holds no " + (format.equals("svg") ? "visible path or shape" : "polyline or polygon")
                        + " with a length" + (notes.isEmpty() ? "" : "; " + notes.get(0)));
        List<Route> routes = select(all, options.select());
        for (Route route : routes) {
            try {
                route.spline();
            } catch (IllegalArgumentException e) {
                throw new Problem(Text.quote(route.name()) + ": " + e.getMessage(), e);
            }
        }
        Bounds bounds = new Bounds(routes);
        double[] origin = new double[routes.get(0).dimensions()];
        Arrays.setAll(
                origin,
                axis -> Math.abs(bounds.centre(axis)) > FAR * bounds.largestExtent()
                        ? round(bounds.centre(axis), bounds.largestExtent())
                        : 0);
        double[] back = Arrays.stream(origin).map(value -> -value).toArray();
        return new PathFile(
                format,
                routes.stream().map(route -> route.moved(back)).toList(),
                Arrays.stream(origin).boxed().toList(),
                columns,
                notes);
    }

    /** To a number that is short to write down. */
    private static double round(double centre, double extent) {
        return BigDecimal.valueOf(centre)
                .setScale(1 - (int) Math.floor(Math.log10(extent)), RoundingMode.HALF_EVEN)
                .doubleValue();
    }

    private static List<Route> select(List<Route> all, List<String> wanted) {
        Set<Integer> chosen = new TreeSet<>();
        for (String word : wanted) {
            List<Integer> found = matches(all, word);
            if (found.isEmpty() && word.contains(",")) {
                Arrays.stream(word.split(",", -1))
                        .forEach(part -> chosen.addAll(require(all, part.strip(), matches(all, part.strip()))));
            } else {
                chosen.addAll(require(all, word, found));
            }
        }
        return wanted.isEmpty() ? all : chosen.stream().map(all::get).toList();
    }

    /** A name or a layer comes before a number. */
    private static List<Integer> matches(List<Route> all, String word) {
        List<Integer> named = IntStream.range(0, all.size())
                .filter(i -> all.get(i).name().equals(word)
                        || (!word.isEmpty() && (GROUPS + all.get(i).layer() + GROUPS).contains(GROUPS + word + GROUPS)))
                .boxed()
                .toList();
        boolean number = word.matches("[1-9]\\d{0,8}") && Integer.parseInt(word) <= all.size();
        return named.isEmpty() && number ? List.of(Integer.parseInt(word) - 1) : named;
    }

    private static List<Integer> require(List<Route> all, String word, List<Integer> found) {
        if (found.isEmpty()) {
            String there = IntStream.range(0, Math.min(LISTED, all.size()))
                    .mapToObj(i -> (i + 1) + " " + Text.quote(all.get(i).name())
                            + (all.get(i).layer().isEmpty()
                                    ? ""
                                    : " in " + Text.quote(all.get(i).layer())))
                    .collect(Collectors.joining(", "));
            throw new Problem("--select " + Text.quote(word) + " matches no name, layer or number; there are " + there
                    + (all.size() > LISTED ? " and " + (all.size() - LISTED) + " more" : ""));
        }
        return found;
    }
}
