package dev.caravan.bench.jmh;

import dev.caravan.bench.base.Problem;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.eclipse.collections.impl.map.sorted.mutable.TreeSortedMap;
import org.eclipse.collections.impl.utility.LazyIterate;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.Main;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** What a JMH jar offers, read without running it. */
public final class BenchmarkJar {
    static final String LIST = "META-INF/BenchmarkList";
    private static final Pattern VERSION = Pattern.compile("jmh.version=1\\.(\\d{1,4})");
    private static final int OLDEST_MINOR = 21;
    private static final int MOST_COMBINATIONS = 10_000;
    private static final List<Mode> EVERY_MODE =
            List.of(Mode.Throughput, Mode.AverageTime, Mode.SampleTime, Mode.SingleShotTime);

    private BenchmarkJar() {}

    public static boolean holds(Path jar, Class<?> type) {
        return read(jar, type.getName().replace('.', '/') + ".class") != null;
    }

    /** Whether the jar's own edition of an enum has this constant. Its code is not run. */
    public static boolean knows(Path jar, Enum<?> constant) {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            return Stream.of(loader.loadClass(constant.getDeclaringClass().getName())
                            .getFields())
                    .anyMatch(field -> field.getName().equals(constant.name()));
        } catch (ClassNotFoundException e) {
            return false;
        } catch (IOException e) {
            throw Problem.cannot("read the jar " + jar, e);
        }
    }

    /** Whether a jar has benchmarks, and is not just a library. */
    public static boolean listsBenchmarks(Path jar) {
        return read(jar, LIST) != null;
    }

    /**
     * One row for each mode, combination of parameters and member of a group, of the benchmarks in whose names the pattern
     * is found.
     *
     * @param given values that replace those of the annotations, by parameter
     */
    public static List<Listing> listings(Path jar, Pattern pattern, Map<String, List<String>> given) {
        List<Listing> rows = new ArrayList<>();
        for (BenchmarkListEntry entry : entries(jar)) {
            boolean whole = pattern.matcher(entry.getUsername()).find();
            List<String> names = names(entry).stream()
                    .filter(name -> whole || pattern.matcher(name).find())
                    .toList();
            if (names.isEmpty()) {
                continue;
            }
            Map<String, List<String>> values = new TreeMap<>();
            entry.getParams()
                    .orElse(Map.of())
                    .forEach((name, own) -> values.put(name, given.getOrDefault(name, List.of(own))));
            List<String> unset = values.keySet().stream()
                    .filter(name -> List.of().equals(values.get(name)))
                    .toList();
            unset.forEach(values::remove);
            List<SortedMap<String, String>> combinations = combinations(entry.getUsername(), values);
            for (Mode mode : entry.getMode() == Mode.All ? EVERY_MODE : List.of(entry.getMode())) {
                for (SortedMap<String, String> params : combinations) {
                    for (String name : names) {
                        rows.add(new Listing(
                                new RowKey(
                                        name,
                                        mode.shortLabel(),
                                        entry.getThreads().orElse(1),
                                        params),
                                unset,
                                entry));
                    }
                }
            }
        }
        rows.sort(Comparator.comparing(row -> row.key().toString()));
        return rows;
    }

    /** Each member of a group is a row of its own, as a slow one would hardly show in the group's sum. */
    private static List<String> names(BenchmarkListEntry entry) {
        Collection<String> members = entry.getThreadGroupLabels().orElse(List.of());
        return members.size() < 2
                ? List.of(entry.getUsername())
                : members.stream()
                        .map(member -> entry.getUsername() + Racer.MEMBER_SIGN + member)
                        .toList();
    }

    private static List<BenchmarkListEntry> entries(Path jar) {
        byte[] list = read(jar, LIST);
        if (list == null) {
            throw new Problem(jar + " is not a JMH jar: it has no " + LIST
                    + ". On JDK 23 and later, name JMH's annotation processor in the build");
        }
        Problem.require(
                holds(jar, Main.class),
                jar + " does not hold JMH, and no Class-Path leads to it; give a class path, such as 'benchmarks.jar"
                        + File.pathSeparator + "lib/*'");
        Matcher version = VERSION.matcher(new String(
                Objects.requireNonNullElse(read(jar, "jmh.properties"), new byte[0]), StandardCharsets.UTF_8));
        if (version.find() && Integer.parseInt(version.group(1)) < OLDEST_MINOR) {
            throw new Problem(jar + " was built with JMH 1." + version.group(1)
                    + ", which is too old: the gate needs 1." + OLDEST_MINOR + " or later");
        }
        try {
            return BenchmarkList.readBenchmarkList(new ByteArrayInputStream(list));
        } catch (IOException | RuntimeException e) {
            throw new Problem(
                    jar + " has a list of benchmarks that JMH 1.37 cannot read; the gate needs a jar built with JMH 1."
                            + OLDEST_MINOR + " or later",
                    e);
        }
    }

    /** Reads a resource as the JVM would find it, through the manifest's Class-Path too; null if it is not there. */
    private static byte @Nullable [] read(Path jar, String name) {
        try {
            new ZipFile(jar.toFile()).close(); // A class loader passes over a damaged jar in silence.
            try (URLClassLoader loader =
                            new URLClassLoader(new URL[] {jar.toUri().toURL()}, null);
                    InputStream in = loader.getResourceAsStream(name)) {
                return in == null ? null : in.readAllBytes();
            }
        } catch (IOException e) {
            throw Problem.cannot("read the jar " + jar, e);
        }
    }

    private static List<SortedMap<String, String>> combinations(String benchmark, Map<String, List<String>> params) {
        List<SortedMap<String, String>> all = List.of(new TreeMap<>());
        for (Map.Entry<String, List<String>> param : params.entrySet()) {
            Problem.require(
                    (long) all.size() * param.getValue().size() <= MOST_COMBINATIONS,
                    benchmark + " has over " + MOST_COMBINATIONS + " combinations of parameters; choose some with -p");
            all = LazyIterate.cartesianProduct(all, param.getValue(), (shorter, value) -> (SortedMap<String, String>)
                            TreeSortedMap.newMap(shorter).withKeyValue(param.getKey(), value))
                    .toList();
        }
        return all;
    }
}
