package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.jmh.Listing;
import dev.caravan.bench.jmh.Racer;
import dev.caravan.bench.jmh.RowKey;
import dev.caravan.bench.jmh.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One row on one side. */
record SideRow(Listing row, Racer racer) {
    /**
     * @param flags JVM flags that follow all others
     * @param environment what hands a scene to Caravan's own benchmarks
     */
    static SideRow of(String name, Side side, Listing row, Map<String, String> environment, List<String> flags) {
        RowKey key = row.key();
        Problem.require(row.unset().isEmpty(), row.whatIsUnset());
        List<String> after =
                Stream.concat(side.origin().jvmArgs().stream(), flags.stream()).toList();
        // A pinned thread would otherwise be told that there is one processor.
        List<String> before = new ArrayList<>(
                List.of("-XX:ActiveProcessorCount=" + Runtime.getRuntime().availableProcessors()));
        if (!row.isSingleShot()) {
            Stream<String> inherited = Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS")
                    .map(System::getenv)
                    .filter(Objects::nonNull)
                    .flatMap(Pattern.compile("\\s+")::splitAsStream);
            before.addAll(Heap.flags(Stream.of(inherited, row.flags().stream(), after.stream())
                    .flatMap(each -> each)
                    .toList()));
        }
        List<String> options = new ArrayList<>(row.options(before, after));
        if (side.jdk() != null) {
            options.addAll(List.of("-jvm", Workspace.java(side.javaHome())));
        }
        return new SideRow(
                row,
                new Racer(
                        name,
                        side.javaHome(),
                        side.jar().toString(),
                        key.benchmark(),
                        row.modeForWholeTime(),
                        key.params(),
                        environment,
                        List.of(),
                        options,
                        List.of()));
    }

    Fork sum(List<Turn> turns) {
        int threads = row.key().threads() > 0
                ? row.key().threads()
                : Runtime.getRuntime().availableProcessors();
        return Fork.of(
                turns,
                row.batchSize(),
                Math.max(
                        threads,
                        IntStream.of(row.annotations().getThreadGroups()).sum()));
    }
}
