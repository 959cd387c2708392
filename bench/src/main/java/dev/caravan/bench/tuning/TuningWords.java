package dev.caravan.bench.tuning;

import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The outcome of tune in words and as a table. */
record TuningWords(Tuning tuning) {
    /** A few short lines. */
    String verdict() {
        return Stream.of(best(), bounds(), count(), cusps(), sample())
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    Table table(Predicate<TuneRow> shown) {
        Table table = Table.of(
                "Method",
                "Steps",
                "Position error",
                "Speed error",
                "Length error",
                "Bytes",
                "Build ms",
                "Frame ms",
                "");
        Best best = tuning.best();
        for (TuneRow row : tuning.rows().stream().filter(shown).toList()) {
            Double tolerance = row.tolerance();
            table.add(
                    row.method().word(),
                    Text.number(row.steps())
                            + (row.count() > 0
                                    ? ""
                                    : " (" + row.rule() + (tolerance == null ? "" : " " + Text.number(tolerance))
                                            + ")"),
                    Text.number(row.positionError()),
                    Text.percent(row.speedError()),
                    row.lengthError() < 1e-8 ? "0" : Text.percent(row.lengthError()),
                    Text.number((double) row.bytes()),
                    time(row.buildMs()),
                    time(row.frameMs()),
                    best != null && row.equals(tuning.rows().get(best.row()))
                            ? "best"
                            : isRecommended(row) ? "smallest count" : "");
        }
        return table;
    }

    private String best() {
        Best best = tuning.best();
        if (best == null) {
            return "No track meets the bounds.";
        }
        Double frame = best.frameMs();
        String cost = "\nIt holds " + Text.number((double) best.bytes()) + " B"
                + (frame == null ? "." : ", and a frame takes " + Text.number(frame) + " ms.");
        if (best.row() > 0) {
            return "Best: " + best.java() + cost;
        }
        return "Best: keep " + (tuning.rows().get(0).tolerance() == null ? "Track.of" : "your tolerance")
                + ". No other track that meets the bounds is "
                + (frame == null ? "much smaller" : "faster beyond doubt") + ".\n" + best.java() + cost;
    }

    private String bounds() {
        return "Bounds: "
                + Stream.of(
                                Stream.ofNullable(tuning.maxError())
                                        .map(bound -> "position error " + Text.number(bound)),
                                Stream.ofNullable(tuning.maxSpeedError())
                                        .map(bound -> "speed error " + Text.percent(bound)),
                                Stream.ofNullable(tuning.budgetMs())
                                        .map(bound -> "a frame of " + Text.number(bound) + " ms"))
                        .flatMap(bound -> bound)
                        .collect(Collectors.joining(", "))
                + (tuning.defaultBounds() ? " (the errors are the defaults)." : ".");
    }

    private String count() {
        Best best = tuning.best();
        TuneRow smallest =
                tuning.rows().stream().filter(this::isRecommended).findFirst().orElse(null);
        if (smallest == null) {
            return "No NUM_STEPS will do: " + tuning.failure() + ".";
        }
        String line = "The smallest count is NUM_STEPS = " + smallest.count();
        if (best == null || smallest.equals(tuning.rows().get(best.row()))) {
            return line + (best == null ? ":\n" + tuning.java() : ".");
        }
        Double own = smallest.frameMs();
        Double least = best.frameMs();
        return line + ", with " + Text.digits((double) smallest.bytes() / best.bytes(), 2) + "x the bytes"
                + (own == null || least == null ? "" : " and " + Text.digits(own / least, 2) + "x the frame time")
                + ":\n" + tuning.java();
    }

    String chords() {
        Integer steps = tuning.recommendedChordSteps();
        return steps == null
                ? "No linear chord table within the limit meets the error bounds."
                : "A linear chord table of your own needs " + steps + ".";
    }

    private String cusps() {
        int cusps = tuning.cusps();
        return cusps == 0
                ? ""
                : cusps + (cusps == 1 ? " segment has" : " segments have")
                        + " a cusp; speed is not judged right next to one.";
    }

    private String sample() {
        return tuning.measuredSegments() < Survey.MAX_SEGMENTS / 2 || tuning.measuredSegments() == tuning.segments()
                ? ""
                : "Errors are from " + Text.number(tuning.measuredSegments()) + " of the "
                        + Text.number((double) tuning.segments()) + " segments, among them the most uneven.";
    }

    private boolean isRecommended(TuneRow row) {
        return row.method() == Lookup.CUBIC && Objects.equals(tuning.recommendedSteps(), row.count());
    }

    private static String time(@Nullable Double millis) {
        return millis == null ? "-" : Text.number(millis);
    }
}
