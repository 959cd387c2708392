package dev.caravan.bench.tuning;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.caravan.bench.base.Machine;
import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * What a frame of a scene costs. The components are the fields of profile's JSON.
 *
 * @param followersInBudget at the mean cost per follower of this crowd; a much larger one leaves the cache
 * @param meanFrameMs less the waiting for a processor
 * @param fits whether the mean frame is within the budget; null if the machine is too busy to tell
 * @param waitingMs what was taken off the mean; null if the system does not tell
 * @param histogram see {@link FrameTimes}
 * @param assumed what the user did not say, by the names of the options
 * @param advice null if none was asked for
 */
public record Profile(
        int formatVersion,
        int followers,
        int paths,
        long steps,
        double minSpeed,
        double maxSpeed,
        List<String> with,
        double nsPerFollower,
        double meanFrameMs,
        double medianFrameMs,
        double p99FrameMs,
        double fps,
        double frameShare,
        double budgetMs,
        long followersInBudget,
        @Nullable Boolean fits,
        double allocatedBytesPerFrame,
        long followerBytes,
        long trackBytes,
        boolean simd,
        String loop,
        Machine machine,
        double meanLowMs,
        double meanHighMs,
        @Nullable Double waitingMs,
        @JsonIgnore SortedMap<Double, Double> histogram,
        double positionError,
        List<String> assumed,
        Breakdown breakdown,
        @Nullable List<Advice> advice) {

    /** Waiting of more than this share of the mean is worth a word. */
    private static final double NOTABLE_WAITING = 0.05;

    /** Whether other programs took a notable share of the processor. */
    public boolean waitedMuch() {
        return waitingMs != null && waitingMs > NOTABLE_WAITING * meanFrameMs;
    }

    public String answer() {
        if (fits == null) {
            return "The machine is busy: the mean frame takes " + Text.number(meanFrameMs) + " ms and the median "
                    + Text.number(medianFrameMs)
                    + " ms. This system does not tell how much of that was waiting for a processor, so there is no verdict on the budget.";
        }
        return "A frame of " + Text.number(followers) + " followers takes " + Text.number(meanFrameMs)
                + " ms, which is " + (fits ? "within" : "over") + " the budget of " + Text.number(budgetMs) + " ms."
                + (waitedMuch()
                        ? "\nThe machine is busy: another " + waiting()
                                + " went to waiting for a processor, and is left out."
                        : "")
                + (assumed.contains("speed")
                        ? "\nThe speeds are assumed, and the time depends on them: give yours with --speed."
                        : "");
    }

    public String reason() {
        return breakdown.reason();
    }

    /** What the remedies did, or how to ask for them. */
    public String outlook() {
        if (advice == null) {
            return "--advise tries the remedies.";
        }
        return advice.isEmpty()
                ? "No remedy helped: none that fits made this frame measurably faster."
                : "These helped, each by itself. Your position error now is " + Text.number(positionError) + ".";
    }

    public String text() {
        return answer() + "\n" + reason() + "\n\n" + table().text() + "\n"
                + breakdown.table().text() + "\n" + outlook() + "\n"
                + (advice == null || advice.isEmpty()
                        ? ""
                        : "\n" + Advice.table(advice).text());
    }

    public Table table() {
        return Table.of("", "")
                .add(
                        "Scene",
                        Text.number(paths) + (paths == 1 ? " path" : " paths")
                                + (assumed.contains("curve") ? ", centripetal (assumed)" : "") + ", "
                                + Text.number(followers) + " followers" + mark("followers")
                                + (with.isEmpty() ? "" : ", with " + String.join(", ", with)))
                .add("Speeds", Text.number(minSpeed) + " to " + Text.number(maxSpeed) + mark("speed"))
                .add(
                        "Tracks",
                        Text.number((double) steps) + " steps"
                                + (assumed.contains("tolerance") ? " at the default tolerance (assumed)" : "")
                                + ", position error " + Text.number(positionError))
                .add("Per follower", Text.number(nsPerFollower) + " ns")
                .add(
                        "Per frame",
                        "mean " + Text.number(meanFrameMs) + " ms (" + Text.number(meanLowMs) + " to "
                                + Text.number(meanHighMs) + "), median " + Text.number(medianFrameMs) + " ms, p99 "
                                + Text.number(p99FrameMs) + " ms")
                .add(
                        "Waiting",
                        waitingMs == null
                                ? "not told by this system"
                                : waiting() + " for a processor; the mean leaves that out, and p99 does not")
                .add("Share of a frame", Text.percent(frameShare) + " at " + Text.number(fps) + " Hz" + mark("fps"))
                .add(
                        "Fit the budget",
                        fits == null
                                ? "not known"
                                : "about " + Text.number((double) followersInBudget) + " followers in "
                                        + Text.number(budgetMs) + " ms" + mark("budget-ms") + ", at this cost each")
                .add(
                        "Cross a step",
                        "about " + Text.percent(breakdown.crossingShare()) + " of the followers in each frame")
                .add("Allocated", Text.number(allocatedBytesPerFrame) + " B a frame")
                .add(
                        "Memory held",
                        Text.number((double) followerBytes) + " B of followers, " + Text.number((double) trackBytes)
                                + " B of tracks")
                .add(
                        "Cache",
                        "they " + (breakdown.outgrowsCache() ? "outgrow" : "fit") + " a core's "
                                + Text.number((double) breakdown.cacheBytes()) + " B" + mark("cache"))
                .add("Loop", loop)
                .add("Machine", machine.describe());
    }

    private String waiting() {
        return Text.number(Objects.requireNonNullElse(waitingMs, 0.0)) + " ms a frame";
    }

    private String mark(String option) {
        return assumed.contains(option) ? " (assumed)" : "";
    }
}
