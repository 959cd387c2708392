package dev.caravan.bench.cli;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.files.PathFile;
import dev.caravan.bench.files.ReadOptions;
import dev.caravan.bench.scenes.Curve;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a file of paths. */
final class FileOptions {
    static final String FILE = "A table of waypoints, a Tiled map or an SVG drawing; - is standard input.";

    @Option(
            names = "--curve",
            paramLabel = "CURVE",
            description =
                    "centripetal (the default for tables), uniform, chordal, polyline (the default for maps) or bezier.")
    @Nullable
    Curve curve;

    @Option(
            names = "--closed",
            description = "Join the last point to the first. Implied when the last repeats the first.")
    boolean closed;

    @Option(
            names = "--columns",
            split = ",",
            paramLabel = "COLUMN",
            description = "A table's x, y and perhaps z, by name or by number from 1.")
    List<String> columns = new ArrayList<>();

    @Option(
            names = "--select",
            paramLabel = "PATH",
            description = "Take only the paths with this name, layer or number. May be repeated.")
    List<String> select = new ArrayList<>();

    PathFile read(String file, PrintWriter err) {
        PathFile paths = PathFile.read(file, options());
        paths.notes().forEach(note -> err.println("note: " + Text.line(note)));
        return paths;
    }

    /** Null if there is no file, which the options then must not speak of. */
    @Nullable
    PathFile readIfGiven(@Nullable String file, PrintWriter err) {
        Problem.require(
                file != null || options().equals(ReadOptions.DEFAULT),
                "--curve, --closed, --columns and --select need a file");
        return file == null ? null : read(file, err);
    }

    private ReadOptions options() {
        return new ReadOptions(
                curve, closed, columns.stream().map(String::strip).toList(), select);
    }
}
