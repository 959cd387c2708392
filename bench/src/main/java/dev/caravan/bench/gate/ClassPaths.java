package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.jmh.BenchmarkJar;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.Main;

/** Reads what the user gives for a jar: a file, a glob, or a class path of those. */
final class ClassPaths {
    private static final Pattern WILD = Pattern.compile("[*?\\[{]");

    private ClassPaths() {}

    /** @param missing the message for an entry that matches nothing */
    static List<Path> expand(Path folder, String given, UnaryOperator<String> missing) {
        List<Path> all = new ArrayList<>();
        for (String entry : exists(folder, given) ? new String[] {given} : entries(given)) {
            List<Path> found = exists(folder, entry) ? List.of(folder.resolve(entry)) : glob(folder, entry);
            Problem.require(!found.isEmpty(), missing.apply(entry));
            all.addAll(found);
        }
        return all;
    }

    /** A script that joins a class path often leaves a separator at one end. */
    private static String[] entries(String given) {
        String[] entries = Pattern.compile(File.pathSeparator)
                .splitAsStream(given)
                .filter(entry -> !entry.isEmpty())
                .toArray(String[]::new);
        return entries.length == 0 ? new String[] {given} : entries;
    }

    private static boolean exists(Path folder, String name) {
        return !name.isEmpty() && resolve(folder, name).exists();
    }

    /** Resolves a name as a File, since Windows has no Path with a star in it. */
    private static File resolve(Path folder, String name) {
        return new File(name).isAbsolute()
                ? new File(name)
                : new File(folder.toAbsolutePath().toFile(), name);
    }

    /** The jars that match, with the one that has the benchmarks first. */
    private static List<Path> glob(Path folder, String entry) {
        String pattern = entry.replace(File.separatorChar, '/');
        Matcher wild = WILD.matcher(pattern);
        if (!wild.find()) {
            return List.of();
        }
        int fixed = pattern.lastIndexOf('/', wild.start()) + 1;
        Path root = folder.resolve(pattern.substring(0, fixed));
        String rest = pattern.substring(fixed);
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        PathMatcher matcher = root.getFileSystem().getPathMatcher("glob:" + rest);
        try (Stream<Path> files = Files.walk(
                root,
                rest.contains("**") ? Integer.MAX_VALUE : rest.split("/", -1).length,
                FileVisitOption.FOLLOW_LINKS)) {
            return oneWithBenchmarks(
                    entry,
                    files.filter(file -> file.toString().endsWith(".jar") && Files.isRegularFile(file))
                            .filter(file -> matcher.matches(root.relativize(file)))
                            .sorted()
                            .toList());
        } catch (IOException e) {
            throw Problem.cannot("look for " + entry, e);
        }
    }

    /** A build leaves a thin jar beside the shaded one. Any other doubt is the user's to settle. */
    private static List<Path> oneWithBenchmarks(String entry, List<Path> jars) {
        List<Path> listing = jars.stream().filter(BenchmarkJar::listsBenchmarks).toList();
        List<Path> chosen = listing.size() < 2
                ? listing
                : listing.stream()
                        .filter(jar -> BenchmarkJar.holds(jar, Main.class))
                        .toList();
        Problem.require(
                listing.size() < 2 || chosen.size() == 1,
                entry + " matches several jars with benchmarks: "
                        + listing.stream().map(Path::getFileName).toList());
        return Stream.concat(chosen.stream(), jars.stream().filter(jar -> !listing.contains(jar)))
                .toList();
    }
}
