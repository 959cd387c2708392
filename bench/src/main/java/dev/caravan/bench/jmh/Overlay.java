package dev.caravan.bench.jmh;

import dev.caravan.bench.base.Problem;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/**
 * The jar that goes before a racer's own on the class path. It holds the classes that take turns, the row to run, and
 * a copy of JMH's generated harness with a {@link Stopwatch} around its timed loop. The racer's jar is not changed.
 */
final class Overlay {
    private Overlay() {}

    static void write(Racer racer, Path file) throws IOException {
        List<URL> classPath = new ArrayList<>();
        for (String entry : racer.classPath().split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file));
                URLClassLoader loader = new URLClassLoader(classPath.toArray(URL[]::new), null)) {
            for (Class<?> type : List.of(Launcher.class, TurnProfiler.class, Stopwatch.class)) {
                jar.putNextEntry(new JarEntry(resource(type.getName())));
                jar.write(read(type.getClassLoader(), resource(type.getName())));
            }
            for (String benchmark : Stream.concat(racer.earlier().stream(), Stream.of(racer.group()))
                    .toList()) {
                for (String harness : harnesses(benchmark, loader)) {
                    jar.putNextEntry(new JarEntry(resource(harness)));
                    jar.write(Harness.withStopwatch(read(loader, resource(harness)), !benchmark.equals(racer.group())));
                }
            }
            jar.putNextEntry(new JarEntry(Launcher.ROW));
            row(racer).store(jar, null);
        }
    }

    private static Properties row(Racer racer) {
        Properties row = new Properties();
        row.setProperty(Launcher.BENCHMARK, exactly(List.of(racer.group())));
        row.setProperty(Launcher.MEMBER, racer.member());
        if (!racer.earlier().isEmpty()) {
            row.setProperty(Launcher.EARLIER, exactly(racer.earlier()));
        }
        racer.params().forEach((name, value) -> row.setProperty(Launcher.PARAM + name, value));
        return row;
    }

    private static String exactly(List<String> benchmarks) {
        return benchmarks.stream().map(Pattern::quote).collect(Collectors.joining("|", "^(", ")$"));
    }

    /** The classes that JMH has generated for a benchmark. */
    private static Set<String> harnesses(String benchmark, ClassLoader loader) throws IOException {
        Set<String> classes = new TreeSet<>();
        for (URL list : Collections.list(loader.getResources(BenchmarkJar.LIST))) {
            for (BenchmarkListEntry entry : BenchmarkList.readBenchmarkList(new ByteArrayInputStream(read(list)))) {
                if (entry.getUsername().equals(benchmark)) {
                    classes.add(entry.generatedTarget()
                            .substring(0, entry.generatedTarget().lastIndexOf('.')));
                }
            }
        }
        return classes;
    }

    private static String resource(String className) {
        return className.replace('.', '/') + ".class";
    }

    private static byte[] read(ClassLoader loader, String resource) throws IOException {
        URL url = loader.getResource(resource);
        if (url == null) {
            throw new Problem("the jar lists a benchmark, but does not hold its class " + resource);
        }
        return read(url);
    }

    /** A cached connection would keep the jar open. */
    private static byte[] read(URL url) throws IOException {
        URLConnection connection = url.openConnection();
        connection.setUseCaches(false);
        try (InputStream in = connection.getInputStream()) {
            return in.readAllBytes();
        }
    }
}
