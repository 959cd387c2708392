package dev.caravan.bench.cli;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.report.StudyPage;
import dev.caravan.bench.studies.Bench;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Study;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bench",
        description = "Runs the comparisons under JMH, with the rivals taking turns, and saves the results.",
        footer = "%nExample: caravan bench form search --quick")
final class BenchCommand extends Action {
    static final String FOLDER = "caravan-results";

    @Parameters(
            paramLabel = "STUDY",
            description = "peers, form, precision, search, layout, cases, kernel or frames (default: all).")
    List<Study> studies = new ArrayList<>();

    @Option(names = "--quick", description = "One fork and fewer sizes: minutes, not most of an hour.")
    boolean quick;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            description = "Where to save (default: " + FOLDER + ").")
    Path folder = Path.of(FOLDER);

    @Option(
            names = "--other-jdk",
            paramLabel = "HOME",
            description = "In the kernel study, also run the frame on the JDK in this folder.")
    @Nullable
    Path otherJdk;

    @Override
    public Integer call() {
        Problem.require(
                otherJdk == null || Files.isDirectory(otherJdk.resolve("bin")),
                "--other-jdk " + otherJdk + " is not the home folder of a JDK");
        List<Study> chosen = studies.isEmpty() ? List.of(Study.values()) : studies;
        try (Progress progress = new Progress(err())) {
            Bench.run(chosen, quick, otherJdk, folder, progress);
        }
        out().print(StudyPage.answers(Results.readAll(folder).stream()
                .filter(results -> chosen.contains(results.study()))
                .toList()));
        err().println("Saved in " + Text.line(folder.toString()) + ". caravan report makes a page of it.");
        return 0;
    }
}
