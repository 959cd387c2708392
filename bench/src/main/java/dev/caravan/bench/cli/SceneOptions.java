package dev.caravan.bench.cli;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.files.PathFile;
import dev.caravan.bench.scenes.Extra;
import dev.caravan.bench.scenes.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The crowd that profile, tune and gate put on the paths. */
final class SceneOptions {
    private static final Pattern RANGE =
            Pattern.compile("(-?\\d*\\.?\\d+(?:[eE]-?\\d+)?)(?:\\.\\.(-?\\d*\\.?\\d+(?:[eE]-?\\d+)?))?");

    @Mixin
    FileOptions files;

    @Option(names = "--followers", paramLabel = "N", description = "Size of the crowd (default: 10000).")
    int followers = Scene.STANDARD_FOLLOWERS;

    @Option(names = "--steps", paramLabel = "N", description = "NUM_STEPS: steps a segment.")
    @Nullable
    Integer steps;

    @Option(
            names = "--tolerance",
            paramLabel = "DISTANCE",
            description = "Place steps to meet this position error (default: as Track.of; 0.05 in the standard scene).")
    @Nullable
    Double tolerance;

    @Option(
            names = "--speed",
            paramLabel = "MIN..MAX",
            description = "Units a second (default: the mean path in 60 to 15 s; 60..240 in the standard scene).")
    @Nullable
    String speed;

    @Option(names = "--fps", paramLabel = "HZ", description = "Frames a second (default: 60).")
    double fps = 60;

    @Option(
            names = "--with",
            split = ",",
            paramLabel = "EXTRA",
            description =
                    "Also in each frame: headings, angles, orientations, events, lanes, speeds (new ones for all), acceleration, respawns (1 in 200), traffic (everyone drives and keeps a gap).")
    List<Extra> extras = new ArrayList<>();

    @Option(names = "--plain", description = "Measure without the vector flag.")
    boolean plain;

    /** @param paths null for the standard scene's */
    Scene scene(@Nullable PathFile paths) {
        Action.between("--followers", followers, 1, 50_000_000);
        Action.between("--fps", fps, 0.001, 1e6);
        Action.between("--steps", Objects.requireNonNullElse(steps, 1), 1, 16_000_000);
        Action.positive("--tolerance", tolerance);
        Problem.require(steps == null || tolerance == null, "give --steps or --tolerance, not both");
        Scene usual = paths != null
                ? Scene.on(paths.all())
                : Scene.standard(extras.contains(Extra.ORIENTATIONS) ? 3 : 2, Scene.STANDARD_LOOPS);
        checkExtras(usual.dimensions());
        double min = usual.minSpeed();
        double max = usual.maxSpeed();
        if (speed != null) {
            Matcher range = RANGE.matcher(speed);
            Problem.require(range.matches(), "--speed must be like 60..240, but is " + Text.quote(speed));
            min = Double.parseDouble(range.group(1));
            max = range.group(2) == null ? min : Double.parseDouble(range.group(2));
            Problem.require(
                    min <= max && Math.max(-min, max) < 1e30,
                    "--speed must run from the lower to the higher and be under 1e30, but is " + speed);
        }
        Problem.require(
                min >= 0 || !extras.contains(Extra.TRAFFIC),
                "drivers go forward, so --with traffic takes no negative --speed");
        return new Scene(
                usual.paths(),
                followers,
                Objects.requireNonNullElse(steps, 0),
                Objects.requireNonNullElse(tolerance, usual.tolerance()),
                min,
                max,
                fps,
                Set.copyOf(extras));
    }

    private void checkExtras(int dimensions) {
        Problem.require(
                dimensions == 2 || !extras.contains(Extra.ANGLES),
                "--with angles is for 2D paths; in 3D there are orientations");
        Problem.require(
                dimensions == 3 || !extras.contains(Extra.ORIENTATIONS),
                "--with orientations is for 3D paths; in 2D there are angles");
        Problem.require(
                Stream.of(Extra.SPEEDS, Extra.ACCELERATION, Extra.TRAFFIC)
                                .filter(extras::contains)
                                .count()
                        < 2,
                "--with takes only one of speeds, acceleration and traffic, since each sets everyone's speed");
    }
}
