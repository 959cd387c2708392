package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.scenes.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One run of the gate, with all that can be asked of it.
 *
 * @param pattern which benchmarks; by default all of a user's jar, and the gated rows of Caravan's
 * @param params values for JMH's parameters, by name
 * @param scene the user's scene, which is then the one row
 */
public record Contest(
        Side base,
        Side candidate,
        @Nullable Pattern pattern,
        Map<String, List<String>> params,
        @Nullable Scene scene,
        boolean plain,
        Rules rules,
        Pace pace) {
    /** Runs nothing. Adds a finding for each row that would not be raced. */
    public Plan plan(List<Finding> findings) {
        Pattern own = scene == null ? OwnChecks.GATED : OwnChecks.given(!plain);
        return lineup(ours() ? own : Pattern.compile(""), findings).plan(pace);
    }

    /** Adds a finding for each row as it is decided. */
    public void run(Progress progress, List<Finding> findings) {
        progress.say("Racing " + plan(new ArrayList<>()).estimate(rules.threshold()));
        if (!ours()) {
            lineup(Pattern.compile(""), findings).race(pace, Map.of(), progress, findings);
            return;
        }
        try (Workspace workspace = new Workspace()) {
            progress.show("checks without noise", 0);
            OwnChecks checks = OwnChecks.run(base, candidate, scene, plain, workspace);
            findings.addAll(checks.findings());
            if (!checks.failed()) {
                lineup(checks.rows(), findings).race(pace, checks.environment(), progress, findings);
            }
        }
    }

    private boolean ours() {
        boolean ours = Gate.bothCaravan(base.jar(), candidate.jar());
        Problem.require(
                ours || scene == null,
                "--scene needs two Caravan jars, but " + base.origin().source() + " or "
                        + candidate.origin().source() + " is not one");
        return ours;
    }

    private Lineup lineup(Pattern usual, List<Finding> findings) {
        return Lineup.of(base, candidate, pattern != null ? pattern : usual, params, rules, findings);
    }
}
