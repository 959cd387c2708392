package dev.caravan.bench.tuning;

import dev.caravan.bench.base.Machine;
import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of tune. The components are the fields of its JSON.
 *
 * @param recommendedSteps for the cubic steps; null if no count meets the bounds
 * @param recommendedChordSteps for a linear chord table, by the error bounds alone
 * @param cusps how many of the measured segments have one
 */
public record Tuning(
        int formatVersion,
        @Nullable Integer recommendedSteps,
        @Nullable Integer recommendedChordSteps,
        String java,
        String failure,
        @Nullable Double maxError,
        @Nullable Double maxSpeedError,
        @Nullable Double budgetMs,
        boolean defaultBounds,
        long segments,
        int measuredSegments,
        int cusps,
        List<Candidate> rows,
        Machine machine) {
    public String answer() {
        List<String> bounds = new ArrayList<>();
        if (maxError != null) {
            bounds.add("position error at most " + Text.number(maxError));
        }
        if (maxSpeedError != null) {
            bounds.add("speed error at most " + Text.percent(maxSpeedError));
        }
        if (budgetMs != null) {
            bounds.add("a frame within " + Text.number(budgetMs) + " ms");
        }
        return (recommendedSteps == null
                        ? "No NUM_STEPS will do: " + failure + "."
                        : "Use NUM_STEPS = " + recommendedSteps + ".")
                + " The bounds are " + String.join(" and ", bounds)
                + (defaultBounds ? " (the error bounds are the defaults: those of Track.of)." : ".")
                + (recommendedChordSteps == null
                        ? " No linear chord table within the limit meets the error bounds."
                        : " A linear chord table needs " + recommendedChordSteps + ".")
                + (cusps == 0
                        ? ""
                        : " " + cusps + (cusps == 1 ? " segment has" : " segments have")
                                + " a cusp, where the curve all but stops; speed is not judged right next to one.")
                + (measuredSegments < Survey.MAX_SEGMENTS / 2 || measuredSegments == segments
                        ? ""
                        : " Errors are from " + Text.number(measuredSegments) + " of the "
                                + Text.number((double) segments) + " segments, among them the most uneven.");
    }

    public Table table() {
        Table table = Table.of(
                "Method",
                "Steps",
                "Position error",
                "Speed error",
                "Length error",
                "Bytes",
                "Build ms",
                "Frame ms",
                "Unbeaten");
        for (Candidate row : rows) {
            boolean chosen = row.method() == Lookup.CUBIC && Objects.equals(recommendedSteps, row.count());
            table.add(
                    row.method().word(),
                    Text.number(row.steps())
                            + (row.count() == 0 ? " (" + row.rule() + ")" : chosen ? " (recommended)" : ""),
                    Text.number(row.positionError()),
                    Text.percent(row.speedError()),
                    row.lengthError() < 1e-8 ? "0" : Text.percent(row.lengthError()),
                    Text.number((double) row.bytes()),
                    time(row.buildMs()),
                    time(row.frameMs()),
                    row.unbeaten() ? "yes" : "");
        }
        return table;
    }

    private static String time(@Nullable Double millis) {
        return millis == null ? "-" : Text.number(millis);
    }
}
