package dev.caravan.bench.cli;

import java.io.File;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What profile and tune have in common. */
abstract class MeasureCommand extends Action {
    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = FileOptions.FILE + " Without it, the standard scene.")
    @Nullable
    String file;

    @Mixin
    SceneOptions options;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with charts.")
    @Nullable
    Path html;

    final String source() {
        return file == null ? "the standard scene" : new File(file).getName();
    }
}
