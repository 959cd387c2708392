package dev.caravan.bench.jmh;

import dev.caravan.bench.base.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** What a JMH jar offers, read without running it. */
public final class BenchmarkJar {
    private BenchmarkJar() {}

    public static boolean holds(Path jar, Class<?> type) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.getEntry(type.getName().replace('.', '/') + ".class") != null;
        } catch (IOException e) {
            throw Problem.cannot("read the jar " + jar, e);
        }
    }

    /** One row for each mode and combination of parameters of the benchmarks in whose names the pattern is found. */
    public static List<RowKey> rows(Path jar, Pattern pattern) {
        List<RowKey> rows = new ArrayList<>();
        for (BenchmarkListEntry entry : entries(jar)) {
            if (pattern.matcher(entry.getUsername()).find()) {
                List<Mode> modes = entry.getMode() == Mode.All
                        ? List.of(Mode.Throughput, Mode.AverageTime, Mode.SampleTime, Mode.SingleShotTime)
                        : List.of(entry.getMode());
                for (Mode mode : modes) {
                    for (SortedMap<String, String> params :
                            combinations(entry.getParams().orElse(Map.of()))) {
                        rows.add(new RowKey(
                                entry.getUsername(),
                                mode.shortLabel(),
                                entry.getThreads().orElse(1),
                                params));
                    }
                }
            }
        }
        rows.sort(Comparator.comparing(RowKey::toString));
        return rows;
    }

    private static List<BenchmarkListEntry> entries(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            ZipEntry list = zip.getEntry("META-INF/BenchmarkList");
            if (list == null) {
                throw new Problem(
                        jar
                                + " is not a JMH jar: it has no META-INF/BenchmarkList. On JDK 23 and later, name JMH's annotation processor in the build");
            }
            return BenchmarkList.readBenchmarkList(zip.getInputStream(list));
        } catch (IOException e) {
            throw Problem.cannot("read the jar " + jar, e);
        } catch (IllegalStateException e) {
            throw new Problem(jar + " has a list of benchmarks that JMH 1.37 cannot read", e);
        }
    }

    private static List<SortedMap<String, String>> combinations(Map<String, String[]> params) {
        List<SortedMap<String, String>> all = List.of(new TreeMap<>());
        for (Map.Entry<String, String[]> param : params.entrySet()) {
            List<SortedMap<String, String>> longer = new ArrayList<>();
            for (SortedMap<String, String> shorter : all) {
                for (String value : param.getValue()) {
                    SortedMap<String, String> copy = new TreeMap<>(shorter);
                    copy.put(param.getKey(), value);
                    longer.add(copy);
                }
            }
            all = longer;
        }
        return all;
    }
}
