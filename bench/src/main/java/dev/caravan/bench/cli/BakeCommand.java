package dev.caravan.bench.cli;

import dev.caravan.BakedPaths;
import dev.caravan.Spline;
import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.files.Inspection;
import dev.caravan.bench.files.PathFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bake",
        description = "Writes the paths of a file as named splines, which the kernel's BakedPaths loads.",
        footer = "%nExample: caravan bake level.tmx --select enemies --round 16 -o level.caravan")
final class BakeCommand extends Action {
    @Parameters(paramLabel = "FILE", description = FileOptions.FILE)
    String file;

    @Mixin
    FileOptions options;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "Where to write.")
    Path output = Path.of("");

    @Override
    public Integer call() {
        Disk.checkWritable(output);
        Disk.checkDistinct(Path.of(file), output);
        PathFile paths = options.read(file, err());
        Map<String, Spline> splines = paths.splines();
        Disk.write(
                output,
                BakedPaths.write(
                        splines,
                        paths.origin().stream().mapToDouble(value -> value).toArray()));
        err().println("Baked "
                + splines.keySet().stream().limit(20).map(Text::quote).collect(Collectors.joining(", "))
                + (splines.size() > 20 ? " and " + Text.number(splines.size() - 20.0) + " more." : "."));
        err().print(Inspection.placement(paths));
        err().flush();
        return 0;
    }
}
