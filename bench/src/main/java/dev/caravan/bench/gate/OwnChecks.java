package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.benchmarks.Gated;
import dev.caravan.bench.benchmarks.Given;
import dev.caravan.bench.benchmarks.Probe;
import dev.caravan.bench.jmh.BenchmarkJar;
import dev.caravan.bench.jmh.RowKey;
import dev.caravan.bench.scenes.Extra;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.SceneFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the gate does only for two jars of Caravan: it hands them a scene, and makes the checks that have no noise.
 *
 * @param rows the benchmarks to race if the user names none
 * @param environment what leads a benchmark to the scene
 */
record OwnChecks(Pattern rows, Map<String, String> environment, List<Finding> findings) {
    static final Pattern GATED = Pattern.compile(Pattern.quote(Gated.class.getName() + "."));

    static boolean isOwn(RowKey row) {
        return row.benchmark().startsWith(Gated.class.getPackageName() + ".");
    }

    /** @param scene the user's, which is then the one row */
    static OwnChecks run(Side base, Side candidate, @Nullable Scene scene, boolean plain, Workspace workspace) {
        Scene checked = scene == null ? Scene.standard() : scene;
        for (Side side : List.of(base, candidate)) {
            for (Extra extra : checked.extras()) {
                Problem.require(
                        BenchmarkJar.knows(side.jar(), extra),
                        side.origin().source() + " is of a Caravan that does not know --with " + Text.lower(extra));
            }
        }
        Map<String, String> environment = SceneFile.share(checked, workspace);
        Probe after = probe(candidate, environment, plain, workspace);
        Probe before = probe(base, environment, plain, workspace);
        return new OwnChecks(
                scene == null ? GATED : given(after.simd()),
                environment,
                ExactChecks.judge(before, after, ExactChecks.allowedError(checked)));
    }

    static Pattern given(boolean vector) {
        return Pattern.compile(Pattern.quote(Given.class.getName() + (vector ? ".vector" : ".plain")));
    }

    boolean failed() {
        return findings.stream().anyMatch(finding -> finding.verdict() == Verdict.REGRESSED);
    }

    private static Probe probe(Side side, Map<String, String> environment, boolean plain, Workspace workspace) {
        List<String> java = new ArrayList<>(List.of(Workspace.java(side.javaHome())));
        java.addAll(side.origin().jvmArgs());
        return Probe.run(workspace, java, side.jar().toString(), environment, !plain);
    }
}
