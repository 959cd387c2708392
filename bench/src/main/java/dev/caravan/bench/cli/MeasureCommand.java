package dev.caravan.bench.cli;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.report.Page;
import java.io.File;
import java.nio.file.Path;
import java.util.function.Supplier;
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

    /** Fails now, not after a minute of measuring. */
    final void checkPage() {
        Disk.checkWritable(html);
        if (file != null) {
            Disk.checkDistinct(Path.of(file), html);
        }
    }

    /** Writes the page after what has been printed, in case both go to one stream. */
    final void writePage(Supplier<Page> page) {
        if (html != null) {
            out().flush();
            Disk.write(html, page.get().html());
        }
    }
}
