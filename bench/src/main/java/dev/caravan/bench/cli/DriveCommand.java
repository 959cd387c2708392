package dev.caravan.bench.cli;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.files.Input;
import dev.caravan.bench.files.TownReader;
import dev.caravan.bench.files.TripReader;
import dev.caravan.bench.towns.Journeys;
import dev.caravan.bench.towns.Outcome;
import dev.caravan.bench.towns.Town;
import dev.caravan.bench.towns.TownMap;
import dev.caravan.bench.towns.TownRoads;
import dev.caravan.bench.towns.Trace;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "drive",
        description = "Drives the trips of a SUMO network, with no window, and tells how they went.",
        footer = "%nExample: caravan drive town.net.xml --trips town.rou.xml --trace trace.csv")
final class DriveCommand extends Action {
    @Parameters(paramLabel = "NET", description = "A SUMO network, which may be gzipped; - is standard input.")
    String network;

    @Option(names = "--trips", required = true, paramLabel = "FILE", description = "A SUMO route file, likewise.")
    String trips = "";

    @Option(names = "--step", paramLabel = "SECONDS", description = "The length of a step (default: 0.2).")
    double step = 0.2;

    @Option(
            names = "--until",
            paramLabel = "TIME",
            description = "Stop at this second of the file's clock (default: when all have arrived or are stuck).")
    double until = Double.POSITIVE_INFINITY;

    @Option(
            names = "--trace",
            paramLabel = "FILE",
            description = "Write time,id,x,y,speed for each vehicle in each step.")
    @Nullable
    Path trace;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    /** Printed once the trace is safely written. */
    private String result = "";

    @Override
    public Integer call() {
        between("--step", step, 0.001, 10);
        Disk.checkWritable(trace);
        Stream.of(network, trips).forEach(file -> Disk.checkDistinct(Path.of(file), trace));
        TownMap map = Input.read(network, input -> TownReader.read(input, lane -> true));
        TripReader.Demand demand = Input.read(trips, TripReader::read);
        List<String> notes =
                Stream.concat(map.notes().stream(), demand.notes().stream()).toList();
        note(notes);
        Town town = new Town(new Journeys(new TownRoads(map), demand.trips()), step, false);
        Problem.require(
                until > town.time(),
                "--until is " + Text.number(until) + ", but the first trip departs at " + Text.number(town.time()));
        if (trace == null) {
            drive(town, notes, () -> {});
        } else {
            Disk.write(trace, bytes -> {
                Writer writer = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
                try {
                    drive(town, notes, new Trace(town, writer)::writeStep);
                } catch (UncheckedIOException e) {
                    throw e.getCause();
                }
                writer.flush();
            });
        }
        out().print(result);
        return 0;
    }

    private void drive(Town town, List<String> notes, Runnable afterStep) {
        try (Progress progress = new Progress(err())) {
            Outcome outcome = Outcome.of(town, until, notes, progress, afterStep);
            result = json ? Json.write(outcome) : outcome.text();
        }
    }
}
