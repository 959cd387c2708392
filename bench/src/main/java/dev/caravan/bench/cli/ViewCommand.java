package dev.caravan.bench.cli;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Pictures;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.files.Input;
import dev.caravan.bench.files.PathFile;
import dev.caravan.bench.files.TripReader;
import dev.caravan.bench.towns.GridTown;
import dev.caravan.bench.towns.Journeys;
import dev.caravan.bench.towns.RandomTrips;
import dev.caravan.bench.towns.Town;
import dev.caravan.bench.towns.TownMap;
import dev.caravan.bench.towns.TownRoads;
import dev.caravan.bench.viewer.TownView;
import dev.caravan.bench.viewer.Viewer;
import dev.caravan.bench.viewer.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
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

    @Option(names = "--city", description = "Show a small town with lights and turns that give way, in place of paths.")
    boolean city;

    @Option(
            names = "--traffic",
            description =
                    "Drive over a SUMO network, as the drive command does: --trips, or else random cars, or --followers of them.")
    boolean traffic;

    @Option(names = "--trips", paramLabel = "FILE", description = "A SUMO route file, for --traffic.")
    @Nullable
    String trips;

    @Option(names = "--png", paramLabel = "FILE", description = "Draw one frame into a file; this needs no display.")
    @Nullable
    Path png;

    @Override
    public Integer call() throws InterruptedException {
        between("--followers", followers, 0, World.MAX_FOLLOWERS);
        Disk.checkWritable(png);
        Problem.require(!city || (file == null && followers == 0), "--city takes no FILE and no --followers");
        Problem.require(
                trips == null || (traffic && followers == 0), "--trips needs --traffic, and takes no --followers");
        Stream.of(file, trips).filter(Objects::nonNull).forEach(input -> Disk.checkDistinct(Path.of(input), png));
        if (traffic) {
            if (file == null) {
                throw new Problem("--traffic needs a SUMO network");
            }
            view(options.readTown(file));
        } else {
            PathFile paths = options.readIfGiven(file, err());
            if (city) {
                view(GridTown.of(6, 4));
            } else {
                view(paths);
            }
        }
        return 0;
    }

    private void view(TownMap map) throws InterruptedException {
        TownRoads roads = new TownRoads(map);
        TripReader.Demand demand = trips == null
                ? new TripReader.Demand(RandomTrips.of(roads, city ? 120 : followers), List.of())
                : Input.read(trips, TripReader::read);
        note(map.notes());
        note(demand.notes());
        Town town = new Town(new Journeys(roads, demand.trips()), TownView.STEP, trips == null);
        if (png == null) {
            TownView.open(town);
        } else {
            Disk.write(png, Pictures.png(TownView.picture(town)));
        }
    }

    private void view(@Nullable PathFile paths) throws InterruptedException {
        World world = new World(paths == null ? List.of(World.demo()) : paths.all());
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
