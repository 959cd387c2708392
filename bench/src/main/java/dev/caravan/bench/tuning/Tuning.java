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
        List<Candidate> rows,
        Machine machine,
        @Nullable Best best) {
    /** With no best track. */
    public Tuning(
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
        this(
                formatVersion,
                recommendedSteps,
                recommendedChordSteps,
                java,
                failure,
                maxError,
                maxSpeedError,
                budgetMs,
                defaultBounds,
                segments,
                measuredSegments,
                cusps,
                rows,
                machine,
                null);
    }

    public String answer() {
        return new TuningWords(this).verdict();
    }

    public Table table() {
        return new TuningWords(this).table();
    }
}
