package dev.caravan.bench.cli;

import dev.caravan.bench.gate.Comparison;
import dev.caravan.bench.gate.Finding;
import dev.caravan.bench.gate.Origin;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Judges two saved JMH result files. A drift of the machine between them reads as a change.",
        footer = JudgeCommand.EXITS + "%n%nExample: caravan compare before.json after.json --markdown summary.md")
final class CompareCommand extends JudgeCommand {
    @Parameters(index = "0", paramLabel = "BASE", description = "JMH's JSON or CSV.")
    Path base;

    @Parameters(index = "1", paramLabel = "CANDIDATE", description = "JMH's JSON or CSV.")
    Path candidate;

    @Override
    List<Path> inputs() {
        return List.of(base, candidate);
    }

    @Override
    String judge(List<Finding> findings) {
        List<Origin> origins = Comparison.run(base, candidate, rules(true), findings);
        sides(origins.get(0), origins.get(1));
        return Comparison.CAVEAT;
    }
}
