package dev.caravan.bench.tuning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.base.Json;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.Route;
import dev.caravan.bench.scenes.Scene;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    /** A line of 100 in 1,000 pieces, on which everyone goes 0.05 a frame. */
    private static final Scene DENSE = new Scene(
            List.of(new Route(
                    "",
                    "",
                    Curve.POLYLINE,
                    2,
                    false,
                    IntStream.range(0, 2002)
                            .mapToDouble(i -> i % 2 == 0 ? i / 20.0 : i % 4 * 1e-4)
                            .toArray())),
            1000,
            0,
            0,
            3,
            3,
            60,
            Set.of());

    private static List<String> remedies(Scene scene, boolean vector) {
        return new Remedies(scene, vector)
                .thatFit(Breakdown.crossingShare(scene) > 0.02, true, 2).stream()
                        .map(Remedies.Remedy::java)
                        .toList();
    }

    @Test
    void halfCrossInAFrameOfHalfAStep() {
        assertEquals(0.5, Breakdown.crossingShare(DENSE), 1e-5);
    }

    @Test
    void thePartsAddUpToTheFrameThoughAStageSeemsFaster() {
        assertEquals(
                List.of(
                        new Breakdown.Part("a", 2, 0.25),
                        new Breakdown.Part("b", 2, 0.25),
                        new Breakdown.Part("c", 0, 0),
                        new Breakdown.Part("d", 4, 0.5)),
                Breakdown.parts(List.of("a", "b", "c", "d"), new double[] {1, 2.1, 2, 4}, 8));
    }

    @Test
    void onlyTheRemediesThatFitAreTried() {
        assertEquals(
                List.of("Track track = Track.withTolerance(spline.simplified(0.01), 0.01);"), remedies(DENSE, true));
        assertEquals(List.of(), remedies(DENSE.withSpeeds(0, 0), true));
        assertEquals(
                List.of("--add-modules=jdk.incubator.vector", "crowd.useThreads(executor, 2);"),
                remedies(DENSE.withSpeeds(0, 0).withFollowers(40_000), false));
        assertTrue(remedies(Scene.standard(2, 1).withSteps(16), true)
                .get(0)
                .startsWith("Track track = Track.withTolerance(spline, 0.0"));
        // The zigzag is 0.0002 high.
        assertEquals(
                2e-4, new Remedies(DENSE, true).thatFit(true, false, 1).get(0).error(), 2e-5);
    }

    @Test
    void theIntervalIsStudentsAndTheHistogramHoldsEveryFrame() {
        // Iterations of 1, 2 and 3 ms: the deviation is 1, and t for two degrees of freedom is 4.303.
        FrameTimes times = FrameTimes.of(Json.parse("""
                {"benchmark": "b", "mode": "sample", "measurementTime": "1 s", "primaryMetric": {"score": 2e6, "scoreUnit": "ns/op",
                 "scorePercentiles": {"0.0": 1e6, "50.0": 2e6, "99.0": 2.5e6}, "rawDataHistogram": [[[[1e6, 1]], [[2e6, 2]], [[3e6, 1]]]]}}""", ""));
        assertEquals(2 + 4.303 / Math.sqrt(3), times.high(), 1e-3);
        assertEquals(
                List.of(0.25, 0.5, 0.25),
                times.histogram().values().stream().filter(share -> share > 0).toList());
    }
}
