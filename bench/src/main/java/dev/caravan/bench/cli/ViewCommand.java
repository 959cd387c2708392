package dev.caravan.bench.cli;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Pictures;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.files.PathFile;
import dev.caravan.bench.scenes.City;
import dev.caravan.bench.scenes.NetworkTown;
import dev.caravan.bench.scenes.Town;
import dev.caravan.bench.viewer.TownView;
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

    @Option(
            names = "--traffic",
            description = "Drive cars, or --followers of them, on random routes over a SUMO network.")
    boolean traffic;

    @Option(names = "--png", paramLabel = "FILE", description = "Draw one frame into a file; this needs no display.")
    @Nullable
    Path png;

    @Override
    public Integer call() throws InterruptedException {
        between("--followers", followers, 0, World.MAX_FOLLOWERS);
        Disk.checkWritable(png);
        Problem.require(!city || (file == null && followers == 0), "--city takes no FILE and no --followers");
        PathFile paths = options.readIfGiven(file, err());
        if (file != null) {
            Disk.checkDistinct(Path.of(file), png);
        }
        if (traffic) {
            if (paths == null || paths.lanes().isEmpty()) {
                throw new Problem("--traffic needs a SUMO network, whose lanes have connections");
            }
            view(new NetworkTown(paths.routes(), paths.lanes(), followers));
        } else if (city) {
            view(new City(8, 6, 320));
        } else {
            view(paths);
        }
        return 0;
    }

    private void view(Town town) throws InterruptedException {
        if (png == null) {
            TownView.open(town);
        } else {
            Disk.write(png, Pictures.png(TownView.picture(town)));
        }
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
