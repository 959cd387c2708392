package dev.caravan.bench.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.caravan.Simd;
import dev.caravan.Track;
import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.jmh.Racer;
import dev.caravan.bench.scenes.Accuracy;
import dev.caravan.bench.scenes.KernelMover;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.scenes.SceneFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;

/**
 * The facts of a scene that have no noise. They are taken in a JVM of their own, which may run an older jar.
 *
 * @param allocatedBytesPerFrame from the thread's own counter, which unlike JMH's profiler can read zero
 */
public record Probe(
        boolean simd,
        String loop,
        double allocatedBytesPerFrame,
        long followerBytes,
        long trackBytes,
        long steps,
        double positionError) {
    private static final String VERSION = "1";

    public static Probe run(Workspace workspace, String classPath, Map<String, String> scene, boolean vector) {
        return run(workspace, List.of(Workspace.java(System.getProperty("java.home", ""))), classPath, scene, vector);
    }

    /**
     * Probes a jar in a JVM of its own.
     *
     * @param java the command that starts the JVM, with any flags */
    public static Probe run(
            Workspace workspace, List<String> java, String classPath, Map<String, String> scene, boolean vector) {
        Path file = workspace.file("probe.properties");
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(java));
        if (vector) {
            builder.command().add(Defaults.VECTOR);
        }
        builder.command().addAll(List.of("-cp", classPath, Probe.class.getName(), file.toString()));
        builder.environment().putAll(scene);
        Workspace.Outcome outcome = workspace.run(builder, Duration.ofMinutes(10));
        Problem.require(outcome.exit() == 0, "the scene did not run: " + outcome.cause());
        Properties facts = new Properties();
        try {
            facts.load(new StringReader(Disk.readText(file)));
        } catch (IOException e) {
            throw Problem.cannot("read " + file, e);
        }
        Problem.require(
                VERSION.equals(facts.getProperty("formatVersion")), classPath + " is from a newer release of Caravan");
        return new Probe(
                Boolean.parseBoolean(facts.getProperty("simd")),
                facts.getProperty("loop", ""),
                Double.parseDouble(facts.getProperty("allocated", "")),
                Long.parseLong(facts.getProperty("followerBytes", "")),
                Long.parseLong(facts.getProperty("trackBytes", "")),
                Long.parseLong(facts.getProperty("steps", "")),
                Double.parseDouble(facts.getProperty("positionError", "")));
    }

    /** Whether a JVM like this one gets the vector loop, given the flag. */
    public static boolean findsVectors(Workspace workspace) {
        return run(
                        workspace,
                        Racer.ownClassPath(),
                        SceneFile.share(Scene.standard(2, 1).withFollowers(1), workspace),
                        true)
                .simd();
    }

    public static void main(String[] args) throws IOException {
        Scene scene = SceneFile.given();
        Scene watched = scene.withExtras(Set.of()).withFollowers(Math.min(scene.followers(), Accuracy.WATCHED));
        double error = Accuracy.of(new KernelMover(watched), watched, 30).position();
        KernelMover mover = new KernelMover(scene);

        Properties facts = new Properties();
        facts.setProperty("formatVersion", VERSION);
        facts.setProperty("simd", String.valueOf(Simd.warmUp()));
        facts.setProperty("loop", Simd.describe());
        facts.setProperty(
                "allocated",
                String.valueOf(allocation(mover, Math.max(3, Math.min(500, 5_000_000 / scene.followers())))));
        facts.setProperty("followerBytes", String.valueOf(mover.followerBytes()));
        facts.setProperty("trackBytes", String.valueOf(mover.trackBytes()));
        facts.setProperty(
                "steps",
                String.valueOf(
                        mover.tracks().stream().mapToLong(Track::stepCount).sum()));
        facts.setProperty("positionError", String.valueOf(error));
        try (OutputStream out = Files.newOutputStream(Path.of(args[0]))) {
            facts.store(out, null);
        }
    }

    /** The least of several rounds: the JVM allocates on this thread when it links or compiles, but only once. */
    static double allocation(Mover mover, int frames) {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 6; round++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < frames; frame++) {
                mover.frame();
            }
            least = round < 3 ? least : Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
        }
        return (double) least / frames;
    }
}
