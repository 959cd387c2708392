package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.base.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.zip.ZipException;
import org.apache.commons.io.FileUtils;

/** Copies a jar and all that it needs, so that a later build cannot change what is being measured. */
final class Snapshot {
    private final Workspace workspace;
    private final Map<Path, Path> copies = new HashMap<>();

    private Snapshot(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns one jar, whose manifest leads to the rest. */
    static Path of(List<Path> classPath, Workspace workspace) {
        Snapshot snapshot = new Snapshot(workspace);
        try {
            List<Path> copies = snapshot.copy(classPath);
            if (copies.size() == 1 && Files.isRegularFile(copies.get(0))) {
                return copies.get(0);
            }
            Path jar = workspace.file("class-path.jar");
            new JarOutputStream(Files.newOutputStream(jar), leadingTo(copies, new Manifest())).close();
            return jar;
        } catch (IOException e) {
            throw Problem.cannot("copy " + classPath.get(0) + " and what it needs", e);
        }
    }

    private List<Path> copy(List<Path> files) throws IOException {
        List<Path> result = new ArrayList<>();
        for (Path file : files) {
            Path known = copies.get(file.toRealPath());
            result.add(known != null ? known : copy(file.toRealPath()));
        }
        return result;
    }

    private Path copy(Path file) throws IOException {
        Path copy = workspace.file(String.valueOf(file.getFileName()));
        copies.put(file, copy);
        if (Files.isDirectory(file)) {
            FileUtils.copyDirectory(file.toFile(), copy.toFile());
            return copy;
        }
        Files.write(copy, Files.readAllBytes(file));
        Manifest manifest = manifest(copy);
        List<Path> needed = needed(file, manifest);
        if (!needed.isEmpty()) {
            leadingTo(copy(needed), manifest);
            try (FileSystem zip = FileSystems.newFileSystem(copy);
                    OutputStream out = Files.newOutputStream(zip.getPath(JarFile.MANIFEST_NAME))) {
                manifest.write(out);
            }
        }
        return copy;
    }

    private static Manifest manifest(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile(), false)) {
            return Objects.requireNonNullElseGet(file.getManifest(), Manifest::new);
        } catch (ZipException notAJar) {
            return new Manifest(); // Whoever reads its benchmarks will say so.
        }
    }

    /** Like the JVM, this passes over entries that lead nowhere. */
    private static List<Path> needed(Path jar, Manifest manifest) {
        String entries = manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
        List<Path> needed = new ArrayList<>();
        for (String entry : Objects.requireNonNullElse(entries, "").split("\\s+", -1)) {
            try {
                URI place = jar.toUri().resolve(entry);
                if (!entry.isEmpty() && "file".equals(place.getScheme()) && Files.exists(Path.of(place))) {
                    needed.add(Path.of(place));
                }
            } catch (IllegalArgumentException e) {
                throw new Problem(jar + " has " + Text.quote(entry) + " in its Class-Path, which is not a URL", e);
            }
        }
        return needed;
    }

    private static Manifest leadingTo(List<Path> files, Manifest manifest) {
        Attributes main = manifest.getMainAttributes();
        main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        main.put(
                Attributes.Name.CLASS_PATH,
                files.stream().map(file -> file.toUri().toASCIIString()).collect(Collectors.joining(" ")));
        return manifest;
    }
}
