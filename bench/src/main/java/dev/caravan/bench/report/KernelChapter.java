package dev.caravan.bench.report;

import dev.caravan.bench.scenes.Case;
import dev.caravan.bench.studies.Estimate;
import dev.caravan.bench.studies.Fact;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Results.Measured;
import java.util.List;

/** Threads, memory, start-up, building and projecting. */
record KernelChapter(Results results) implements Chapter {
    @Override
    public String title() {
        return "The kernel's other costs";
    }

    @Override
    public List<String> answers() {
        HeatResults frames = HeatResults.in(results, Fact.A_FRAME);
        Measured standard = frames.get(Case.STANDARD.label());
        Estimate building =
                HeatResults.in(results, Fact.BUILDING).get("withTolerance").time();
        return List.of(
                "What does a second thread give? With a million followers, one thread takes "
                        + HeatResults.in(results, Fact.THREADS)
                                .asLong(Case.MILLION.label(), Case.MILLION_TWO_THREADS.label())
                        + " as two.",
                "What does a crowd at rest cost? With everyone at an end, a frame takes "
                        + frames.asLong(Case.RESTING.label(), standard.name()) + " as the standard one.",
                "What does a new crowd cost? A follower holds " + Figures.fact(standard, Fact.BYTES)
                        + " B, and the slowest of a new JVM's first 300 frames took "
                        + Figures.fact(standard, Fact.SLOWEST_START) + " ms.",
                "What does a track cost? Building takes "
                        + new Estimate(building.value() / 1000, building.low() / 1000, building.high() / 1000).figure()
                        + " µs a segment. Projecting a point onto 100,000 segments takes "
                        + HeatResults.in(results, Fact.PROJECTING).asLong("100,000 segments", "1,000 segments")
                        + " as onto 1,000.");
    }

    @Override
    public List<Chart> charts() {
        return List.of();
    }

    @Override
    public String method() {
        return "The standard scene unless stated. The start is the worst of five new JVMs, or of one in a quick run, with the vector flag and no call to warm up.";
    }
}
