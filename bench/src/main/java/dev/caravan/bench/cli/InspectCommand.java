package dev.caravan.bench.cli;

import dev.caravan.bench.base.Json;
import dev.caravan.bench.files.Inspection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "inspect",
        description = "Lists the paths of a file, as the other commands read them.",
        footer = "%nExample: caravan inspect raceline.csv --columns x_m,y_m --closed")
final class InspectCommand extends Action {
    @Parameters(paramLabel = "FILE", description = FileOptions.FILE)
    String file;

    @Mixin
    FileOptions options;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public Integer call() {
        Inspection found = Inspection.of(options.read(file, err()));
        out().print(json ? Json.write(found) : found.text());
        return 0;
    }
}
