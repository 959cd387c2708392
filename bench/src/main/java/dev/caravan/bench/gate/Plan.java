package dev.caravan.bench.gate;

import dev.caravan.bench.base.Text;
import java.util.List;

/**
 * What the gate is going to race.
 *
 * @param seconds an estimate, if the first look decides every row
 */
public record Plan(int formatVersion, List<String> rows, long seconds) {
    public String estimate(double threshold) {
        return rows.size() + (rows.size() == 1 ? " row" : " rows") + " at a threshold of " + Text.percent(threshold)
                + ": about " + (seconds < 120 ? seconds + " s" : Math.round(seconds / 60.0) + " min")
                + ", and longer for any that is close or slow to set up";
    }
}
