package dev.caravan.bench.report;

import dev.caravan.bench.base.Table;
import dev.caravan.bench.studies.Results;
import java.util.List;

/** What the report says of one study. */
interface Chapter {
    String PER_FOLLOWER = "ns per follower";

    Results results();

    String title();

    /** The chapter's answers. Each is a question and one or two sentences, worked out from the results. */
    List<String> answers();

    List<Chart> charts();

    String method();

    default Table table() {
        return Figures.table(results());
    }
}
