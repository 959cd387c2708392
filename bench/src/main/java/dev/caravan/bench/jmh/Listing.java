package dev.caravan.bench.jmh;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Defaults;

/**
 * One row of a jar, and what its annotations ask for.
 *
 * @param unset its parameters that have no value, without which it cannot run
 */
public record Listing(RowKey key, List<String> unset, BenchmarkListEntry annotations) {
    public boolean isSingleShot() {
        return key.mode().equals("ss");
    }

    public String whatIsUnset() {
        return "the parameter " + String.join(" and ", unset) + " has no value; give one with -p NAME=VALUE";
    }

    /** The JVM flags of the row's annotations. */
    public List<String> flags() {
        return Stream.of(annotations.getJvmArgsPrepend(), annotations.getJvmArgs(), annotations.getJvmArgsAppend())
                .flatMap(flags -> flags.orElse(List.of()).stream())
                .toList();
    }

    public int warmupShots() {
        return annotations.getWarmupIterations().orElse(Defaults.WARMUP_ITERATIONS_SINGLESHOT);
    }

    public int shots() {
        return annotations.getMeasurementIterations().orElse(Defaults.MEASUREMENT_ITERATIONS_SINGLESHOT);
    }

    /** The calls that count as one operation of a {@link Turn}. */
    public int batchSize() {
        return isSingleShot() ? annotations.getMeasurementBatchSize().orElse(1) : 1;
    }

    /** Sampling times only some of the calls and could miss a dear one, so such a row is run for its average. */
    public String modeForWholeTime() {
        return key.mode().equals("sample") ? "avgt" : key.mode();
    }

    /**
     * JMH's options for a run whose turns are in nanoseconds, with JVM flags before and after the benchmark's own. Each
     * of those options replaces its annotation, so the annotation's flags are given again.
     */
    public List<String> options(List<String> before, List<String> after) {
        List<String> options = new ArrayList<>(List.of("-tu", "ns"));
        if (!isSingleShot()) {
            options.addAll(List.of("-bs", "1", "-wbs", "1")); // Here a batch only divides the count, which is whole.
        }
        add(options, "-jvmArgsPrepend", before, annotations.getJvmArgsPrepend().orElse(List.of()));
        add(options, "-jvmArgs", annotations.getJvmArgs().orElse(List.of()), List.of());
        add(options, "-jvmArgsAppend", annotations.getJvmArgsAppend().orElse(List.of()), after);
        return options;
    }

    /** JMH splits a lone value at its spaces, so a harmless flag keeps each one company. */
    private static void add(List<String> options, String option, Collection<String> first, Collection<String> then) {
        Stream.of(List.of(JmhCommand.NO_LOCK), first, then)
                .flatMap(Collection::stream)
                .forEach(flag -> options.addAll(List.of(option, flag)));
    }
}
