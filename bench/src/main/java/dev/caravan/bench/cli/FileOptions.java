package dev.caravan.bench.cli;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.files.Input;
import dev.caravan.bench.files.PathFile;
import dev.caravan.bench.files.ReadOptions;
import dev.caravan.bench.files.TownReader;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.NamedPath;
import dev.caravan.bench.towns.TownMap;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a file of paths. */
final class FileOptions {
    static final String FILE =
            "A table, Tiled map, SVG, GPX, GeoJSON, OBJ, SUMO network or baked file, perhaps gzipped; - is standard input.";

    @Option(
            names = "--curve",
            paramLabel = "CURVE",
            description =
                    "centripetal (the default for tables but GTFS), uniform, chordal, polyline (the default otherwise), bezier or natural.")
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
            names = "--group",
            paramLabel = "COLUMN",
            description =
                    "The column that tells a table's paths apart; or blocks, to split at empty rows; or none (default: an id that repeats).")
    @Nullable
    String group;

    @Option(
            names = "--degrees",
            description = "A table's first two coordinates are longitude and latitude, whatever their names.")
    boolean degrees;

    @Option(names = "--heights", description = "Make 3D paths of GPX, GeoJSON, SUMO networks and tables in degrees.")
    boolean heights;

    @Option(names = "--ellipses", description = "A Tiled map's ellipses are paths too.")
    boolean ellipses;

    @Option(
            names = "--select",
            paramLabel = "PATH",
            description = "Take only the paths with this name, layer or number. May be repeated.")
    List<String> select = new ArrayList<>();

    @Option(
            names = "--simplify",
            paramLabel = "TOLERANCE",
            description = "Use nearly the fewest segments that stay this near.")
    @Nullable
    Double simplify;

    @Option(names = "--round", paramLabel = "RADIUS", description = "Replace corners by arcs, after any simplifying.")
    @Nullable
    Double round;

    PathFile read(String file, PrintWriter err) {
        Action.positive("--simplify", simplify);
        Action.positive("--round", round);
        PathFile paths = PathFile.read(file, options());
        Action.note(paths.notes(), err);
        return paths.reshaped(this::shaped);
    }

    /** Reads the file, or returns null if none is given; an option for paths is then refused. */
    @Nullable
    PathFile readIfGiven(@Nullable String file, PrintWriter err) {
        Problem.require(
                file != null || (options().equals(ReadOptions.DEFAULT) && simplify == null && round == null),
                "--curve, --select and the other options for paths need a file");
        return file == null ? null : read(file, err);
    }

    /** The town of a SUMO network, with only the lanes that are selected. */
    TownMap readTown(String file) {
        Problem.require(
                options().equals(ReadOptions.selecting(select)) && simplify == null && round == null,
                "--traffic drives over the lanes as the network draws them; of the options for paths it takes only --select");
        return Input.read(file, input -> {
            if (select.isEmpty()) {
                return TownReader.read(input, lane -> true);
            }
            return TownReader.read(
                    input, Set.copyOf(PathFile.parse(input, options()).labels())::contains);
        });
    }

    private NamedPath shaped(NamedPath path) {
        NamedPath simple = simplify == null ? path : path.simplified(simplify);
        return round == null ? simple : simple.rounded(round);
    }

    private ReadOptions options() {
        return new ReadOptions(
                curve, closed, columns.stream().map(String::strip).toList(), select, group, degrees, ellipses, heights);
    }
}
