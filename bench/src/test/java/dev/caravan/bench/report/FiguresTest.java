package dev.caravan.bench.report;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.scenes.Frame;
import dev.caravan.bench.studies.Fact;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Study;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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

    private static HeatResults peers(int followers) {
        return HeatResults.in(study(Study.PEERS), "", followers);
    }

    private static HeatResults frames(String setting) {
        return HeatResults.in(study(Study.FRAMES), setting);
    }

    private static String time(HeatResults heat, String variant) {
        return heat.get(variant).time().figure();
    }

    private static String speedError(String variant) {
        return Figures.fact(peers(10_000).get(variant), Fact.SPEED_ERROR) + "%";
    }

    private static String row(String name, HeatResults heat) {
        String peer = heat.ratio(LIBGDX, JMONKEYENGINE).value() < 1 ? LIBGDX : JMONKEYENGINE;
        return "| "
                + String.join(
                        " | ",
                        name,
                        time(heat, VECTOR),
                        time(heat, "Caravan, plain"),
                        peer,
                        heat.ratio(peer, VECTOR).figure())
                + " |";
    }

    private static void says(String page, String words) {
        assertTrue(
                Disk.readText(Path.of("..", page)).replaceAll("\\s+", " ").contains(words),
                page + " should say: " + words);
    }

    @Test
    void theTableOfSpeeds() {
        says("README.md", row("Positions of 10,000", peers(10_000)));
        says("README.md", row("A game's frame of 10,000", frames(Frame.GAME.label())));
        says("README.md", row("A racing circuit with a point every 0.2 m", frames(Frame.CIRCUIT.label())));
        says("README.md", row("Positions of 1,000,000", peers(1_000_000)));
    }

    @Test
    void aSettingNamesWhatItsSizeCounts() {
        assertTrue(Figures.table(study(Study.NETWORKS)).rows().get(0).get(0).endsWith("10,000 roads"));
        assertTrue(Figures.table(study(Study.SEARCH)).rows().get(0).get(0).endsWith(" steps"));
        assertTrue(Figures.table(study(Study.PEERS)).rows().get(0).get(0).endsWith(" followers"));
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
    void theWorstCase() {
        HeatResults worst = Collections.min(
                HeatResults.of(study(Study.CASES)),
                Comparator.comparing(heat -> heat.ratio(LIBGDX, "Caravan").value()));
        says("README.md", "with " + worst.setting() + ", where libGDX takes " + worst.asLong(LIBGDX, "Caravan"));
    }

    @Test
    void traffic() {
        says(
                "README.md",
                "takes " + time(frames(Fact.CITY + "100,000 drivers"), "one thread") + " ns among 100,000, and "
                        + time(frames(Fact.CITY + "1,000,000 drivers"), "one thread") + " ns among a million");
    }
}
