package dev.caravan.bench.tuning;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.caravan.bench.base.Machine;
import dev.caravan.bench.base.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of tune. The components are the fields of its JSON.
 *
 * @param recommendedSteps for the cubic steps; null if no count meets the bounds
 * @param recommendedChordSteps for a linear chord table, by the error bounds alone
 * @param cusps how many of the measured segments have one
 * @param best null if no track meets the bounds
 */
@JsonPropertyOrder({"formatVersion", "best"})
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
        List<TuneRow> rows,
        Machine machine,
        @Nullable Best best) {
    public static final String CHORD_HEADING = "Only if you keep a chord table of your own, outside Caravan";

    public String answer() {
        return new TuningWords(this).verdict();
    }

    /** The kernel's rows. */
    public Table table() {
        return new TuningWords(this).table(row -> row.method() == Lookup.CUBIC);
    }

    public String chordAnswer() {
        return new TuningWords(this).chords();
    }

    public Table chordTable() {
        return new TuningWords(this).table(row -> row.method() != Lookup.CUBIC);
    }

    public String text() {
        return answer() + "\n\n" + table().text() + "\n" + CHORD_HEADING + ":\n" + chordAnswer() + "\n\n"
                + chordTable().text();
    }
}
