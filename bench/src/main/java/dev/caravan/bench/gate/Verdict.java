package dev.caravan.bench.gate;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.caravan.bench.base.Text;

/** The judgement of a row, from the mildest to the gravest. A run gets the gravest of its rows. */
public enum Verdict {
    NEW(0),
    REMOVED(0),
    PASSED(0),
    IMPROVED(0),
    INCONCLUSIVE(3),
    REGRESSED(1),
    ERROR(2);

    private final int exit;

    Verdict(int exit) {
        this.exit = exit;
    }

    public int exit() {
        return exit;
    }

    @JsonValue
    public String word() {
        return Text.lower(this);
    }
}
