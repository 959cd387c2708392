package dev.caravan.bench.gate;

import dev.caravan.Spline;
import dev.caravan.Track;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.benchmarks.Probe;
import dev.caravan.bench.scenes.Scene;
import java.util.List;

/** The checks that have no noise, for Caravan's own jars. */
final class ExactChecks {
    private ExactChecks() {}

    /** The scene's tolerance with float rounding, or 0 if it promises none. */
    static double allowedError(Scene scene) {
        if (scene.steps() > 0) {
            return 0;
        }
        return scene.paths().stream()
                .mapToDouble(path -> {
                    Spline spline = path.spline();
                    Track track = Track.withSteps(spline, 1);
                    return 2 * track.floatResolution() + scene.toleranceFor(track.length() / spline.segmentCount());
                })
                .max()
                .orElseThrow();
    }

    static List<Finding> judge(Probe base, Probe candidate, double allowedError) {
        double limit = allowedError > 0 ? allowedError : 1.05 * base.positionError() + Double.MIN_NORMAL;
        return List.of(
                check(
                        "allocation in a frame",
                        candidate.allocatedBytesPerFrame() <= base.allocatedBytesPerFrame(),
                        Text.number(base.allocatedBytesPerFrame()) + " B, then "
                                + Text.number(candidate.allocatedBytesPerFrame()) + " B"),
                check(
                        "position error",
                        candidate.positionError() <= limit,
                        Text.number(candidate.positionError()) + ", of at most " + Text.number(limit)),
                check("loop", candidate.simd() || !base.simd(), candidate.loop()));
    }

    private static Finding check(String name, boolean holds, String note) {
        return Finding.of(name, holds ? Verdict.PASSED : Verdict.REGRESSED, note);
    }
}
