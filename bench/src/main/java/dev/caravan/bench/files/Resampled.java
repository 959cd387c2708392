package dev.caravan.bench.files;

import dev.caravan.Spline;
import dev.caravan.Track;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.NamedPath;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Equally spaced points along the paths of a file, or their own waypoints, written in the user's own coordinates. */
public final class Resampled {
    public static final int MAX_POINTS = 10_000_000;
    /** A class's initialiser holds 64 KB of code, and each number takes 8 bytes of it. */
    private static final int MAX_JAVA_NUMBERS = 7000;
    /** A path with more segments than this is dense enough for the kernel's default tolerance. */
    private static final int DENSE = 20_000;

    /** Waypoints are doubles, and keep this many more digits than a track's floats have. */
    private static final int WAYPOINT_DIGITS = 7;

    /** A degree is about 100,000 metres. */
    private static final int DEGREE_DIGITS = 5;

    private final List<Double> origin;
    private final @Nullable FlatMap map;
    private final List<Samples> sampled = new ArrayList<>();

    /** @param spacing the distance between points, or 0 to go by the count */
    public Resampled(PathFile file, double spacing, int count) {
        origin = file.origin();
        map = file.map();
        double total = 0;
        for (NamedPath path : file.all()) {
            Spline spline = path.spline();
            Track track = spline.segmentCount() > DENSE
                    ? Track.of(spline)
                    : Track.withTolerance(spline, path.length() / spline.segmentCount() / 1e6);
            total += spacing > 0 ? track.length() / spacing : count;
            Problem.require(total <= MAX_POINTS, "that makes more than " + Text.number(MAX_POINTS) + " points");
            double gap = spacing > 0 ? spacing : track.length() / (path.closed() ? count : count - 1);
            int decimals = (int) Math.floor(-Math.log10(track.floatResolution()));
            sampled.add(new Samples(
                    new NamedPath(
                            path.name(),
                            path.layer(),
                            Curve.POLYLINE,
                            path.dimensions(),
                            path.closed(),
                            spacing > 0 ? track.pointsEvery(spacing) : track.evenPoints(count)),
                    point -> point * gap,
                    decimals));
        }
    }

    /** The paths' own waypoints. As Java a Bézier path has its handles too. */
    public Resampled(PathFile file) {
        origin = file.origin();
        map = file.map();
        for (NamedPath path : file.all()) {
            Track track = Track.withSteps(path.withPoints(path.points()).spline(), 1);
            int decimals = WAYPOINT_DIGITS + (int) Math.floor(-Math.log10(track.floatResolution()));
            sampled.add(new Samples(path, point -> track.waypointDistance(point / pointsAWaypoint(path)), decimals));
        }
    }

    /**
     * Writes the points as a table. With several paths, a last column names each row's. For a file in degrees, x is the
     * longitude, and metres follow.
     */
    public void writeCsv(Writer out) throws IOException {
        out.write("distance,x,y" + (origin.size() == 3 ? ",z" : "") + (map == null ? "" : ",east,north")
                + (sampled.size() > 1 ? ",path" : "") + "\n");
        for (Samples samples : sampled) {
            String name = Text.cell(samples.path().name());
            String last = sampled.size() > 1 ? "," + CSVFormat.DEFAULT.format(name) + "\n" : "\n";
            for (int i = 0; i < samples.count(); i += pointsAWaypoint(samples.path())) {
                out.write(Text.digits(samples.distances().applyAsDouble(i), 12) + "," + cells(samples, i) + last);
            }
        }
    }

    public void writeJava(Writer out) throws IOException {
        long numbers = sampled.stream()
                .mapToLong(samples -> samples.path().points().length + 3L)
                .sum();
        Problem.require(
                numbers <= MAX_JAVA_NUMBERS,
                "a Java class holds at most " + MAX_JAVA_NUMBERS + " numbers, but this needs " + numbers
                        + "; ask for fewer points, or use --select");
        if (map != null) {
            out.write("// In metres east and north of longitude " + map.longitude() + ", latitude " + map.latitude()
                    + ".\n");
        }
        out.write("final class Routes {\n");
        for (int p = 0; p < sampled.size(); p++) {
            Samples samples = sampled.get(p);
            String field = "PATH_" + (p + 1);
            out.write((p == 0 ? "" : "\n") + "    static final String " + field + "_NAME = \""
                    + StringEscapeUtils.escapeJava(
                            Text.quote(samples.path().name()).replaceAll("^\"|\"$", "")) + "\";\n");
            out.write("    // Track.of(Waypoints." + (origin.size() == 3 ? "xyz(" : "xy(") + field
                    + (samples.path().closed() ? ").closed()" : ")") + "."
                    + call(samples.path().curve()) + ")\n");
            out.write("    static final double[] " + field + " = {\n");
            for (int i = 0; i < samples.count(); i++) {
                out.write("        "
                        + String.join(", ", point(samples, i)).replaceAll("(?<![.\\d])(\\d{10,})(?![.\\d])", "$1.0")
                        + ",\n");
            }
            out.write("    };\n");
        }
        out.write("}\n");
    }

    private static int pointsAWaypoint(NamedPath path) {
        return path.curve() == Curve.BEZIER ? 3 : 1;
    }

    private static String call(Curve curve) {
        return switch (curve) {
            case CENTRIPETAL -> "catmullRom(0.5)";
            case UNIFORM -> "catmullRom()";
            case CHORDAL -> "catmullRom(1)";
            case POLYLINE -> "polyline()";
            case BEZIER -> "bezier()";
            case NATURAL -> "naturalSpline()";
        };
    }

    private String cells(Samples samples, int index) {
        List<String> point = point(samples, index);
        if (map == null) {
            return String.join(",", point);
        }
        double[] points = samples.path().points();
        Stream<String> degrees = Arrays.stream(map.degrees(
                        points[index * origin.size()] + origin.get(0),
                        points[index * origin.size() + 1] + origin.get(1)))
                .mapToObj(value -> new BigDecimal(value)
                        .setScale(Math.min(11, samples.decimals() + DEGREE_DIGITS), RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString());
        return Stream.of(degrees, point.stream().skip(2), point.stream().limit(2))
                .flatMap(part -> part)
                .collect(Collectors.joining(","));
    }

    private List<String> point(Samples samples, int index) {
        return IntStream.range(0, origin.size())
                .mapToObj(axis -> new BigDecimal(samples.path().points()[index * origin.size() + axis])
                        .setScale(samples.decimals(), RoundingMode.HALF_EVEN)
                        .add(BigDecimal.valueOf(origin.get(axis)))
                        .stripTrailingZeros()
                        .toPlainString())
                .toList();
    }

    private record Samples(NamedPath path, IntToDoubleFunction distances, int decimals) {
        int count() {
            return path.points().length / path.dimensions();
        }
    }
}
