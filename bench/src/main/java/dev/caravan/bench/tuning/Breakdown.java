package dev.caravan.bench.tuning;

import dev.caravan.Track;
import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.benchmarks.Probe;
import dev.caravan.bench.scenes.Extra;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.studies.Estimate;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a frame's time goes, and why. The components are fields of profile's JSON.
 *
 * @param crossingShare of the followers, those that enter another step in a frame; from the mean length of the steps
 * @param cacheBytes one core's second-level cache
 * @param outgrowsCache whether followers and tracks together are larger than that
 */
public record Breakdown(List<Part> parts, double crossingShare, long cacheBytes, boolean outgrowsCache) {
    static final String CROSSINGS = "crossings";
    private static final Path CACHE = Path.of("/sys/devices/system/cpu/cpu0/cache/index2/size");
    private static final long USUAL_CACHE = 1 << 20;

    /** Builds the frame up part by part, from a crowd at rest, and races the stages. */
    static Breakdown measure(Scene scene, Probe probe, double frameMs, DoubleConsumer progress) {
        Scene bare = scene.withExtras(Set.of());
        List<SceneVariant> stages = new ArrayList<>(List.of(
                new SceneVariant("advancing", bare.withSpeeds(0, 0), probe.simd(), false, 1),
                new SceneVariant("positions", bare.withSpeeds(0, 0), probe.simd()),
                new SceneVariant(CROSSINGS, bare, probe.simd())));
        Set<Extra> extras = EnumSet.noneOf(Extra.class);
        for (Extra extra : new TreeSet<>(scene.extras())) {
            extras.add(extra);
            stages.add(new SceneVariant(Text.lower(extra), scene.withExtras(Set.copyOf(extras)), probe.simd()));
        }
        double[] times = SceneVariant.race(stages, 1, progress).stream()
                .mapToDouble(Estimate::value)
                .toArray();
        long cache = isCacheKnown() ? 1024 * Long.parseLong(Disk.readText(CACHE).replaceAll("\\D", "")) : USUAL_CACHE;
        return new Breakdown(
                parts(stages.stream().map(SceneVariant::label).toList(), times, frameMs),
                crossingShare(scene),
                cache,
                probe.followerBytes() + probe.trackBytes() > cache);
    }

    static boolean isCacheKnown() {
        return Files.isReadable(CACHE);
    }

    /** Each part is what its stage adds. Noise can make a stage faster than an earlier one, which then counts as no faster. */
    static List<Part> parts(List<String> names, double[] stageTimes, double frameMs) {
        double[] shares = new double[stageTimes.length + 1];
        shares[stageTimes.length] = 1;
        for (int stage = stageTimes.length - 1; stage > 0; stage--) {
            shares[stage] = Math.min(shares[stage + 1], stageTimes[stage - 1] / stageTimes[stageTimes.length - 1]);
        }
        return IntStream.range(0, names.size())
                .mapToObj(i -> new Part(names.get(i), frameMs * (shares[i + 1] - shares[i]), shares[i + 1] - shares[i]))
                .toList();
    }

    static double crossingShare(Scene scene) {
        List<Track> tracks = scene.tracks();
        return Stream.of(scene.withFollowers(Math.min(scene.followers(), 100_000))
                        .starts())
                .mapToDouble(start -> {
                    Track track = tracks.get(start.path());
                    return Math.min(1, Math.abs(start.speed()) / scene.fps() * track.stepCount() / track.length());
                })
                .average()
                .orElse(0);
    }

    /** Whether fewer steps could make much difference. */
    boolean stepsMatter() {
        return outgrowsCache || crossingShare > 0.02;
    }

    String reason() {
        Part largest = Collections.max(parts, Comparator.comparingDouble(Part::share));
        return "The largest part is " + largest.part() + ", at " + Math.round(100 * largest.share()) + "%"
                + (largest.part().equals(CROSSINGS)
                        ? ": about " + Math.round(100 * crossingShare)
                                + "% of the followers enter a new step in each frame, so longer steps would help."
                        : ".");
    }

    public Table table() {
        Table table = Table.of("Part", "ms", "Share");
        parts.forEach(part -> table.add(part.part(), Text.number(part.ms()), Math.round(100 * part.share()) + "%"));
        return table;
    }

    /** What one kind of work adds to a frame. */
    public record Part(String part, double ms, double share) {}
}
