package dev.caravan.bench.gate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.benchmarks.Defaults;
import dev.caravan.bench.benchmarks.Gated;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.Racer;
import dev.caravan.bench.jmh.Schedule;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("forks")
class QuickStartTest {
    /** The set-up fails unless C2 compiles the vector loop, and the JVM refuses a directive that it cannot read. */
    @Test
    void aFrameStartsQuicklyOnTheVectorLoopAndGetsNoFlagOfJmhsOwnJvm() {
        try (Workspace workspace = new Workspace()) {
            Racer frame = QuickStart.of(Racer.own("", Gated.class, "frame2D", Map.of()), workspace);
            String flags = Race.run(
                            List.of(frame), new Schedule(1, 1, 1, 2, 1, Duration.ofMinutes(2), true), share -> {})
                    .get(0)
                    .path("jvmArgs")
                    .toString();
            assertTrue(flags.contains(Defaults.VECTOR) && flags.contains("CompilerDirectivesFile"), flags);
            assertFalse(flags.contains("TieredStopAtLevel"), flags);
        }
    }

    @Test
    void buildingATrackIsCompiledInFull() {
        try (Workspace workspace = new Workspace()) {
            Racer build = Racer.own("", Gated.class, "buildTrack", Map.of());
            Racer frame = Racer.own("", Gated.class, "framePlain", Map.of());
            assertEquals(List.of(), QuickStart.of(build, workspace).flags());
            assertEquals(
                    List.of(),
                    QuickStart.of(frame.after(List.of(build.benchmark())), workspace)
                            .flags());
        }
    }
}
