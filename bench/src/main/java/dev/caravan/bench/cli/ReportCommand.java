package dev.caravan.bench.cli;

import dev.caravan.bench.base.Text;
import dev.caravan.bench.report.StudyPage;
import dev.caravan.bench.studies.Results;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Turns the results of bench into report.html, and report.md with charts.",
        footer = "%nExample: caravan report caravan-results --output site")
final class ReportCommand extends Action {
    @Parameters(
            arity = "0..1",
            paramLabel = "FOLDER",
            description = "Where bench saved (default: " + BenchCommand.FOLDER + ").")
    Path results = Path.of(BenchCommand.FOLDER);

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            description = "Where to write (default: beside the results).")
    @Nullable
    Path output;

    @Override
    public Integer call() {
        Path folder = output == null ? results : output;
        StudyPage.of(Results.readAll(results)).write(folder);
        out().println(Text.line(folder.resolve("report.html").toString()));
        return 0;
    }
}
