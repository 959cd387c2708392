package dev.caravan.bench.report;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.Feature;
import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.studies.Fact;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Study;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the figures that the manual repeats to the results in {@code reports}. */
class FiguresTest {
    private static final String VECTOR = "Caravan, vector";
    private static final String LIBGDX = "libGDX";
    private static final String JMONKEYENGINE = "jMonkeyEngine";
    private static final List<Results> ALL = Results.readAll(Path.of("../reports/results"));

    private static Results study(Study study) {
        return ALL.stream().filter(one -> one.study() == study).findFirst().orElseThrow();
    }

    private static Rivals peers(int followers) {
        return Rivals.of(study(Study.PEERS)).stream()
                .filter(heat -> heat.size() == followers)
                .findFirst()
                .orElseThrow();
    }

    private static Rivals frames(String setting) {
        return Rivals.in(study(Study.FRAMES), setting);
    }

    private static String time(Rivals heat, String variant) {
        return Text.number(heat.get(variant).time().value());
    }

    private static String speedError(String variant) {
        return Text.number(peers(10_000).get(variant).fact(Fact.SPEED_ERROR)) + "%";
    }

    /** The times are the first heat's; each engine counts with its fastest loop in any of them. */
    private static String row(String name, Rivals... heats) {
        return "| "
                + String.join(
                        " | ",
                        name,
                        time(heats[0], VECTOR),
                        time(heats[0], "Caravan, plain"),
                        leastLead(LIBGDX, heats),
                        leastLead(JMONKEYENGINE, heats))
                + " |";
    }

    private static String leastLead(String engine, Rivals... heats) {
        return Text.number(Stream.of(heats)
                .mapToDouble(heat -> heat.ratio(engine, VECTOR).value())
                .min()
                .orElseThrow());
    }

    private static void says(String page, String words) {
        assertTrue(
                Disk.readText(Path.of("..", page)).replaceAll("\\s+", " ").contains(words),
                page + " should say: " + words);
    }

    @Test
    void theTableOfSpeeds() {
        says("README.md", row("Positions of 10,000", peers(10_000), frames(Frame.STANDARD.label())));
        says("README.md", row("A game's frame of 10,000", frames(Frame.GAME.label())));
        says("README.md", row("Positions of 1,000,000", peers(1_000_000)));
    }

    @Test
    void theMachine() {
        says("README.md", "a shared " + study(Study.PEERS).file().machine().cpu() + " with JDK 17");
        for (Results results : ALL) {
            says("README.md", results.file().machine().cpu());
            assertTrue(!results.file().quick(), results.study() + " is a quick run");
        }
    }

    @Test
    void theErrors() {
        says(
                "README.md",
                "is " + speedError(VECTOR) + ", against " + speedError(LIBGDX) + " for libGDX and "
                        + speedError(JMONKEYENGINE) + " for jMonkeyEngine");
    }

    @Test
    void traffic() {
        says(
                "README.md",
                "takes " + time(frames(Fact.FEATURES), Feature.TRAFFIC.label()) + " ns on that scene, and "
                        + time(frames(Fact.CITY + "1,000,000 drivers"), "one thread") + " ns among a million");
    }

    @Test
    void thePolyline() {
        String polyline = "resampled polyline";
        says("docs/results.md", Rivals.times(peers(1_000_000).ratio(VECTOR, polyline)) + " as fast as Caravan");
        var small = peers(10_000).ratio(polyline, VECTOR);
        assertTrue(small.low() < 1 && small.high() > 1, "the two are said to be level at 10,000");
        says("docs/results.md", "a speed error of " + speedError(polyline));
    }
}
