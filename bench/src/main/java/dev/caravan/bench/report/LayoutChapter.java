package dev.caravan.bench.report;

import dev.caravan.bench.base.Text;
import dev.caravan.bench.comparisons.Layout;
import dev.caravan.bench.comparisons.Layout.Body;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Results.Measured;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Arrays against lists and objects. */
record LayoutChapter(Results results) implements Chapter {
    @Override
    public String title() {
        return "Which layout?";
    }

    @Override
    public List<String> answers() {
        List<String> answers = new ArrayList<>();
        for (Body body : Body.values()) {
            answers.add("Arrays or objects, in " + body.label() + "? "
                    + sizes(body).stream()
                            .map(heat -> "With " + Text.number(heat.size()) + " followers, objects in order take "
                                    + time(heat, Layout.OBJECTS) + " as arrays, and scattered ones "
                                    + time(heat, Layout.SCATTERED) + ".")
                            .collect(Collectors.joining(" ")));
        }
        answers.add("What do Eclipse Collections' lists cost? With "
                + Text.number(sizes(Body.LOOKUP).get(0).size())
                + " followers they take " + time(sizes(Body.LOOKUP).get(0), Layout.LISTS) + " as arrays in "
                + Body.LOOKUP.label()
                + ", and " + time(sizes(Body.ARITHMETIC).get(0), Layout.LISTS) + " in " + Body.ARITHMETIC.label()
                + ".");
        return answers;
    }

    private List<HeatResults> sizes(Body body) {
        return HeatResults.of(results).stream()
                .filter(heat -> heat.setting().equals(body.label()))
                .toList();
    }

    private static String time(HeatResults heat, Layout layout) {
        return heat.asLong(layout.label(), Layout.ARRAYS.label());
    }

    @Override
    public List<Chart> charts() {
        return Stream.of(Body.values())
                .map(body -> Chart.bars(
                        "layout-" + Text.lower(body),
                        "In " + body.label(),
                        PER_FOLLOWER,
                        sizes(body).stream()
                                .map(heat -> Text.number(heat.size()) + " followers")
                                .toList(),
                        Figures.bars(
                                sizes(body),
                                heat -> heat.all().stream().map(Measured::time).toList())))
                .toList();
    }

    @Override
    public String method() {
        return "Every layout runs the same body, and gives the same bits. With a lookup, a follower moves along a chord table of 16 steps by a cursor. The other loop only evaluates each follower's own copy of a cubic. "
                + "Objects in order lie in memory as the loop visits them. Scattered ones lie in any order, as after some minutes of spawning, but still with nothing else between them.";
    }
}
