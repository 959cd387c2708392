package dev.caravan.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.caravan.bench.jmh.Racer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Makes a user's thin JMH jar, whose Class-Path leads to JMH and the kernel. */
public final class JmhJar {
    private JmhJar() {}

    /** Builds a JMH jar of the class game.Ticks with these members. */
    public static Path of(Path jar, String members) throws IOException {
        return of(
                jar,
                "Ticks",
                "package game; import org.openjdk.jmh.annotations.*; @State(Scope.Thread) public class Ticks { "
                        + members + " }");
    }

    public static Path of(Path jar, String type, String source) throws IOException {
        Path classes = Files.createTempDirectory(jar.getParent(), "classes");
        compile(
                Files.writeString(classes.resolve(type + ".java"), source),
                classes,
                "-processor",
                "org.openjdk.jmh.generators.BenchmarkProcessor");
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Pattern.compile(File.pathSeparator)
                                .splitAsStream(Racer.ownClassPath())
                                .filter(part -> part.matches(".*(jmh-core|jopt|math3|kernel).*"))
                                .map(part -> Path.of(part).toUri().toString())
                                .collect(Collectors.joining(" ")));
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                Stream<Path> all = Files.walk(classes)) {
            for (Path entry : all.filter(Files::isRegularFile).toList()) {
                out.putNextEntry(
                        new JarEntry(classes.relativize(entry).toString().replace('\\', '/')));
                Files.copy(entry, out);
            }
        }
        return jar;
    }

    public static void compile(Path source, Path classes, String... options) {
        Stream<String> usual = Stream.of(
                "-encoding", "UTF-8", "-cp", Racer.ownClassPath(), "-d", classes.toString(), source.toString());
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                Stream.concat(Stream.of(options), usual).toArray(String[]::new)));
    }
}
