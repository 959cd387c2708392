package dev.caravan.bench.cli;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Pictures;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.files.PathFile;
import dev.caravan.bench.viewer.CityView;
import dev.caravan.bench.viewer.Viewer;
import dev.caravan.bench.viewer.World;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "view",
        description = "Opens a window with a marker and a crowd on the paths. It shows its keys.",
        footer = "%nExample: caravan view level.tmx --followers 1000")
final class ViewCommand extends Action {
    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = FileOptions.FILE + " Without it, a loop of seven points.")
    @Nullable
    String file;

    @Mixin
    FileOptions options;

    @Option(
            names = "--followers",
            paramLabel = "N",
            description = "Start with a crowd of up to 100000, at constant speed (default: none).")
    int followers;

    @Option(names = "--city", description = "Show a small city of drivers, with lights, in place of paths.")
    boolean city;

    @Option(names = "--png", paramLabel = "FILE", description = "Draw one frame into a file; this needs no display.")
    @Nullable
    Path png;

    @Override
    public Integer call() throws InterruptedException {
        between("--followers", followers, 0, World.MAX_FOLLOWERS);
        Disk.checkWritable(png);
        Problem.require(!city || (file == null && followers == 0), "--city takes no FILE and no --followers");
        PathFile paths = options.readIfGiven(file, err());
        if (city && png == null) {
            CityView.open();
        } else if (city && png != null) {
            Disk.write(png, Pictures.png(CityView.picture()));
        } else {
            view(paths);
        }
        return 0;
    }

    private void view(@Nullable PathFile paths) throws InterruptedException {
        World world = new World(paths == null ? List.of(World.demo()) : paths.routes());
        if (followers > 0) {
            world.toggleConstantSpeed();
            world.setFollowers(followers);
        }
        boolean yUp = paths != null && paths.yUp();
        if (png == null) {
            Viewer.show(world, yUp);
        } else {
            Disk.write(png, Pictures.png(Viewer.picture(world, yUp)));
        }
    }
}
