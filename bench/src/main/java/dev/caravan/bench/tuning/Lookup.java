package dev.caravan.bench.tuning;

import com.fasterxml.jackson.annotation.JsonValue;

/** The ways from a distance to a point that tune compares. */
public enum Lookup {
    CUBIC("cubic"),
    CHORD_LINEAR("chord-linear"),
    CHORD_MIDDLE("chord-middle");

    private final String word;

    Lookup(String word) {
        this.word = word;
    }

    @JsonValue
    public String word() {
        return word;
    }
}
