package dev.caravan.bench.report;

import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.studies.Estimate;
import dev.caravan.bench.studies.Fact;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Results.Measured;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The frames that programs really run, the features, and the city. */
record FrameChapter(Results results) implements Chapter {
    /** The most that a cheap feature costs, in standard frames. */
    private static final int CHEAP = 3;

    @Override
    public String title() {
        return "Real frames";
    }

    @Override
    public List<String> answers() {
        List<String> answers = new ArrayList<>(List.of(
                "What does a game's frame cost? "
                        + PeerChapter.againstEngines(HeatResults.in(results, Frame.GAME.label())),
                "What do other frames cost? " + costs(HeatResults.in(results, Fact.COSTS)),
                "What do the features cost that the engines lack? " + costs(HeatResults.in(results, Fact.FEATURES))));
        for (HeatResults heat : HeatResults.of(results)) {
            if (heat.setting().startsWith(Fact.CITY)) {
                Measured alone = heat.get("one thread");
                answers.add("What do " + heat.setting().substring(Fact.CITY.length()) + " cost in a city? Each takes "
                        + alone.time().figure() + " ns on one thread, which is "
                        + heat.asLong("one thread", "two threads")
                        + " as on two. Their mean speed stays at " + Figures.fact(alone, Fact.MEAN_SPEED)
                        + "% of cruise or more.");
            }
        }
        return answers;
    }

    /** The first variant is the standard frame. */
    private static String costs(HeatResults heat) {
        List<Estimate> costs = heat.overFirst();
        Estimate most = Collections.max(costs, Comparator.comparing(Estimate::value));
        long cheap = costs.stream().skip(1).filter(cost -> cost.value() < CHEAP).count();
        return "On the vector loop, " + cheap + " of " + (costs.size() - 1) + " take under " + CHEAP
                + " times as long as the standard frame. The dearest, "
                + Text.quote(heat.names().get(costs.indexOf(most)))
                + ", takes " + HeatResults.times(most) + " as long.";
    }

    @Override
    public List<Chart> charts() {
        return List.of(chart("frames", "Frames", Fact.COSTS), chart("features", "Features", Fact.FEATURES));
    }

    private Chart chart(String name, String title, String setting) {
        HeatResults heat = HeatResults.in(results, setting);
        return Chart.bars(
                name,
                title,
                "time for a follower, over the standard frame's",
                heat.names(),
                Map.of("cost", heat.overFirst()));
    }

    @Override
    public String method() {
        return "The standard frame with more work. A game's frame has lanes, events, 50 respawns, new speeds for all, and angles. The circuit has a point every 0.2, and speeds of 3 to 9, or at racing speed eight times those. "
                + "The engines do the same in one loop over flat arrays, with their own atan2 and quaternions, and with no handles. Errors are those of each frame's scene at steady speeds. "
                + "The city is a grid of 100,000 one-way streets and turns with lights, with about 36 m of street for each driver, who has a route of its own. Its mean speed is the lowest in a minute.";
    }
}
