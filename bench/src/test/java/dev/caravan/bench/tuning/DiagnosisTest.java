package dev.caravan.bench.tuning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.base.Json;
import dev.caravan.bench.jmh.Turn;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.NamedPath;
import dev.caravan.bench.scenes.Scene;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    /** A line of 100 in 1,000 pieces, on which everyone goes 0.05 a frame. */
    private static final Scene DENSE = new Scene(
            List.of(new NamedPath(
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

    private static Turn turn(int frames, double millis, double waited, boolean seen) {
        return new Turn(Instant.EPOCH, Instant.EPOCH, frames, 1e6 * millis, 1e6 * waited, 0, seen, 0);
    }

    /** Of 100 frames, half take 0.04 ms and half 0.06, and two of those lose their processor for 30 ms. */
    @Test
    void waitingIsLeftOutOfTheMeanAndDoesNotSquashTheHistogram() {
        JsonNode row = Json.parse("""
 {"benchmark": "b", "mode": "sample", "measurementTime": "1 s", "primaryMetric": {"score": 65e4, "scoreUnit": "ns/op",
  "scorePercentiles": {"0.0": 4e4, "50.0": 5e4, "99.0": 3006e4}, "rawDataHistogram": [[[[4e4, 50], [6e4, 48], [3006e4, 2]]]]}}""", "");
        FrameTimes seen = FrameTimes.of(row, List.of(Collections.nCopies(2, turn(50, 32.5, 30, true))));
        assertEquals(0.05, seen.mean(), 1e-12);
        assertEquals(0.6, seen.waiting(), 1e-12);
        assertFalse(seen.isInDoubt());
        assertEquals(
                List.of(0.5, 0.48, 0.02),
                seen.histogram().values().stream().filter(share -> share > 0).toList());
        assertTrue(FrameTimes.of(row, List.of(Collections.nCopies(2, turn(50, 32.5, 0, false))))
                .isInDoubt());
        assertFalse(FrameTimes.of(row, List.of(Collections.nCopies(2, turn(50, 2.5, 0, false))))
                .isInDoubt());
    }

    @Test
    void theIntervalIsStudentsAndTheHistogramHoldsEveryFrame() {
        // Iterations of 1, 2 and 3 ms: the deviation is 1, and t for two degrees of freedom is 4.303.
        FrameTimes times = FrameTimes.of(
                Json.parse("""
                {"benchmark": "b", "mode": "sample", "measurementTime": "1 s", "primaryMetric": {"score": 2e6, "scoreUnit": "ns/op",
                 "scorePercentiles": {"0.0": 1e6, "50.0": 2e6, "99.0": 2.5e6}, "rawDataHistogram": [[[[1e6, 1]], [[2e6, 2]], [[3e6, 1]]]]}}""", ""), List.of(List.of(turn(1, 1, 0, true), turn(2, 4, 0, true), turn(1, 3, 0, true))));
        assertEquals(2 + 4.303 / Math.sqrt(3), times.high(), 1e-3);
        assertEquals(
                List.of(0.25, 0.5, 0.25),
                times.histogram().values().stream().filter(share -> share > 0).toList());
    }
}
