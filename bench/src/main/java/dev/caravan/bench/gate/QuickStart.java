package dev.caravan.bench.gate;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.benchmarks.Gated;
import dev.caravan.bench.benchmarks.Slowed;
import dev.caravan.bench.jmh.Racer;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * Shortens the start of a fork of a gated frame, which is most of the gate's time. C2 would first compile the code that
 * starts JMH, builds the tracks and stands in for vector instructions, none of which runs in a warm frame. A directive
 * leaves that code to C1. It does not limit inlining, so C2 still compiles the whole frame. The base of a gate may be
 * of release 1.0.0, so the classes are also named as they were there.
 */
final class QuickStart {
    private static final Set<String> FRAMES = Set.of(
            Gated.class.getName() + ".frame2D",
            Gated.class.getName() + ".frame3D",
            Gated.class.getName() + ".gameFrame",
            Gated.class.getName() + ".framePlain",
            Gated.class.getName() + ".largeCrowd",
            Slowed.class.getName() + ".frame2D",
            Slowed.class.getName() + ".bursts");

    private static final String DIRECTIVE = """
            [{
              match: [
                "java/io/*.*", "java/nio/*.*", "java/util/zip/*.*", "jdk/internal/*.*", "jdk/incubator/vector/*.*",
                "dev/caravan/ArcLength.*", "dev/caravan/Segment.*", "dev/caravan/Step.*", "dev/caravan/StepFitter.*",
                "dev/caravan/internal/curve/*.*", "dev/caravan/internal/track/Step.*",
                "dev/caravan/internal/track/StepFitter.*", "dev/caravan/internal/track/StepTrial.*",
                "dev/caravan/internal/track/Stretch.*"
              ],
              c2: {Exclude: true}
            }]
            """;

    private QuickStart() {}

    /** A racer whose forks run anything but frames is returned as it is. */
    static Racer of(Racer racer, Workspace workspace) {
        if (!FRAMES.contains(racer.benchmark()) || !FRAMES.containsAll(racer.earlier())) {
            return racer;
        }
        Path file = workspace.file("directive.json");
        Disk.write(file, DIRECTIVE);
        return racer.withFlags(List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:CompilerDirectivesFile=" + file));
    }
}
