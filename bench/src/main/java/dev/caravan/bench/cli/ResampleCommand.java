package dev.caravan.bench.cli;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.files.PathFile;
import dev.caravan.bench.files.Resampled;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.output.ProxyWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "resample",
        description = "Writes equally spaced points along the paths of a file.",
        footer = "%nExample: caravan resample route.svg --spacing 5 --output route.csv")
final class ResampleCommand extends Action {
    @Parameters(paramLabel = "FILE", description = FileOptions.FILE)
    String file;

    @Mixin
    FileOptions options;

    @Option(names = "--spacing", paramLabel = "DISTANCE", description = "A point at every multiple of this distance.")
    @Nullable
    Double spacing;

    @Option(names = "--count", paramLabel = "N", description = "This many points on each path.")
    @Nullable
    Integer count;

    @Option(names = "--waypoints", description = "Each path's own waypoints, which keep the corners of a polyline.")
    boolean waypoints;

    @Option(names = "--format", paramLabel = "FORMAT", description = "csv (the default), or java for source to paste.")
    Format format = Format.CSV;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write (default: standard output).")
    @Nullable
    Path output;

    @Override
    public Integer call() throws IOException {
        Problem.require(
                (spacing == null ? 0 : 1) + (count == null ? 0 : 1) + (waypoints ? 1 : 0) == 1,
                "give either --spacing or --count, or else --waypoints");
        positive("--spacing", spacing);
        int points = Objects.requireNonNullElse(count, 2);
        between("--count", points, 2, Resampled.MAX_POINTS);
        PathFile paths = options.read(file, err());
        Resampled result = waypoints
                ? new Resampled(paths)
                : new Resampled(paths, Objects.requireNonNullElse(spacing, 0.0), points);
        if (output == null) {
            print(result);
        } else {
            Disk.write(output, bytes -> write(result, new OutputStreamWriter(bytes, StandardCharsets.UTF_8)));
        }
        return 0;
    }

    /** A PrintWriter swallows its errors, and would go on making millions of points for a reader who has left. */
    private void print(Resampled result) throws IOException {
        try {
            write(result, new BufferedWriter(new ProxyWriter(out()) {
                @Override
                protected void afterWrite(int count) throws IOException {
                    if (out().checkError()) {
                        throw new IOException("standard output failed");
                    }
                }
            }));
        } catch (IOException e) {
            if (!out().checkError()) {
                throw e;
            }
        }
    }

    private void write(Resampled result, Writer to) throws IOException {
        if (format == Format.CSV) {
            result.writeCsv(to);
        } else {
            result.writeJava(to);
        }
        to.flush();
    }

    enum Format {
        CSV,
        JAVA
    }
}
