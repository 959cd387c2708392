package dev.caravan.bench.report;

import dev.caravan.bench.base.Pictures;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.Projection;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.studies.Estimate;
import dev.caravan.bench.tuning.Advice;
import dev.caravan.bench.tuning.Best;
import dev.caravan.bench.tuning.Breakdown;
import dev.caravan.bench.tuning.Profile;
import dev.caravan.bench.tuning.TuneRow;
import dev.caravan.bench.tuning.Tuner;
import dev.caravan.bench.tuning.Tuning;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pages of profile and tune. */
public final class ScenePages {
    /** The shades from no error to the worst: light to dark, so that it reads without colour too. */
    private static final List<Color> SHADES = Stream.of(0xC6DBEF, 0x74A9CF, 0xFDAE61, 0xE6550D, 0x7F0000)
            .map(Color::new)
            .toList();

    private ScenePages() {}

    public static Page profile(String source, Profile profile) {
        Map<String, Estimate> bars = new LinkedHashMap<>();
        bars.put("median", exactly(profile.medianFrameMs()));
        bars.put("mean", exactly(profile.meanFrameMs()));
        if (!profile.waitedMuch()) {
            bars.put("p99", exactly(profile.p99FrameMs()));
        }
        bars.put("budget", exactly(profile.budgetMs()));
        Chart chart = Chart.bars(
                "frame",
                "A frame against the budget",
                "ms",
                List.copyOf(bars.keySet()),
                Map.of("time", List.copyOf(bars.values())));
        List<Chart> charts = List.of(histogram(profile.histogram()), chart);
        List<Breakdown.Part> parts = profile.breakdown().parts();
        List<Page.Section> sections = new ArrayList<>(List.of(
                new Page.Section(
                        "What does a frame cost?",
                        profile.answer(),
                        charts,
                        "Single frames, sampled by JMH in two forks.",
                        profile.table()),
                new Page.Section(
                        "Where does it go?",
                        profile.reason(),
                        List.of(Chart.bars(
                                "parts",
                                "The parts of a frame",
                                "ms",
                                parts.stream().map(Breakdown.Part::part).toList(),
                                Map.of(
                                        "time",
                                        parts.stream()
                                                .map(part -> exactly(part.ms()))
                                                .toList()))),
                        "The frame is built up in this order, from a crowd at rest, and the stages take turns. A part is what its stage adds.",
                        profile.breakdown().table())));
        List<Advice> advice = profile.advice();
        if (advice != null) {
            sections.add(new Page.Section(
                    "What helps?",
                    profile.outlook(),
                    List.of(),
                    "Each remedy that fits took turns with your own setting.",
                    Advice.table(advice)));
        }
        return new Page("Profile of " + source, List.of(), sections);
    }

    public static Page tune(String source, Scene scene, boolean yUp, Tuner tuner, Tuning tuning) {
        Best best = tuning.best();
        Double speed = tuning.maxSpeedError();
        List<Chart> charts = new ArrayList<>(List.of(
                sweep(tuning, "Worst position error", "units of the path", TuneRow::positionError, tuning.maxError()),
                sweep(
                        tuning,
                        "Worst speed error",
                        "% of the speed",
                        row -> 100 * row.speedError(),
                        speed == null ? null : Double.valueOf(100 * speed))));
        if (tuning.rows().get(0).frameMs() != null) {
            charts.add(sweep(
                    tuning,
                    "Time of a frame",
                    "ms",
                    row -> Objects.requireNonNullElse(row.frameMs(), 0.0),
                    tuning.budgetMs()));
        }
        charts.add(errorMap(
                scene,
                yUp,
                tuner,
                tuning.rows().get(best == null ? 0 : best.row()),
                best == null ? "by tolerance" : "on the best track"));
        return new Page(
                "Tracks for " + source,
                List.of(tuning.machine().describe()),
                List.of(
                        new Page.Section(
                                "Which track, and which NUM_STEPS?",
                                tuning.answer(),
                                charts,
                                "Errors are against a reference in doubles.",
                                tuning.table()),
                        new Page.Section(
                                Tuning.CHORD_HEADING,
                                tuning.chordAnswer(),
                                List.of(),
                                "A chord table's position error leaves out its length error, which adds up along a path.",
                                tuning.chordTable())));
    }

    private static Chart histogram(SortedMap<Double, Double> shares) {
        return Chart.bars(
                "histogram",
                "Frames by their time in ms",
                "% of the frames",
                shares.keySet().stream()
                        .map(from -> Text.digits(from, 3) + (from.equals(shares.lastKey()) ? "+" : ""))
                        .toList(),
                Map.of(
                        "frames",
                        shares.values().stream()
                                .map(share -> exactly(100 * share))
                                .toList()));
    }

    private static Chart sweep(
            Tuning tuning, String title, String unit, ToDoubleFunction<TuneRow> value, @Nullable Double bound) {
        Map<String, SortedMap<Double, Estimate>> series = new LinkedHashMap<>();
        for (TuneRow row : tuning.rows()) {
            String name = row.method().word() + (row.rule().equals(TuneRow.COUNT) ? "" : ", " + row.rule());
            series.computeIfAbsent(name, key -> new TreeMap<>()).put(row.steps(), exactly(value.applyAsDouble(row)));
        }
        TuneRow best =
                tuning.best() == null ? null : tuning.rows().get(tuning.best().row());
        return Chart.lines(
                "sweep",
                title,
                "steps a segment",
                unit,
                series,
                bound,
                best == null ? null : new Point2D.Double(best.steps(), value.applyAsDouble(best)));
    }

    /** The worst error that falls on each pixel, drawn from the least to the worst so that none is hidden. */
    private static Chart errorMap(Scene scene, boolean yUp, Tuner tuner, TuneRow row, String which) {
        int height = 640;
        Projection projection =
                new Projection(scene.paths(), new Rectangle2D.Double(0, 30, Chart.WIDTH - 180, height - 30), yUp);
        Map<Point2D, Double> pixels = new HashMap<>();
        tuner.trace(row, (point, error) -> {
            Point2D at = projection.point(point, 0);
            pixels.merge(new Point2D.Double(Math.rint(at.getX()), Math.rint(at.getY())), error, Math::max);
        });
        double worst = Math.max(Double.MIN_NORMAL, Collections.max(pixels.values()));
        BufferedImage image = new BufferedImage(Chart.WIDTH, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = Pictures.smooth(image.createGraphics());
        graphics.setBackground(Color.WHITE);
        graphics.clearRect(0, 0, Chart.WIDTH, height);
        pixels.entrySet().stream().sorted(Map.Entry.comparingByValue()).forEach(pixel -> {
            int shade = Math.max(
                    0,
                    Math.min(
                            SHADES.size() - 1,
                            SHADES.size()
                                    - 1
                                    + (int) Math.ceil(Math.log(pixel.getValue() / worst + 1e-30) / Math.log(3))));
            double size = 2.5 + shade;
            graphics.setColor(SHADES.get(shade));
            graphics.fill(new Ellipse2D.Double(
                    pixel.getKey().getX() - size / 2, pixel.getKey().getY() - size / 2, size, size));
        });
        String title = "Position error along the path, " + which;
        for (int shade = 0; shade < SHADES.size(); shade++) {
            graphics.setColor(SHADES.get(shade));
            graphics.fillRect(Chart.WIDTH - 160, 180 - 24 * shade, 18, 18);
            graphics.setColor(Color.BLACK);
            graphics.drawString(
                    "up to " + Text.number(worst / Math.pow(3, SHADES.size() - 1 - shade)),
                    Chart.WIDTH - 134,
                    194 - 24 * shade);
        }
        graphics.drawString(title, 20, 22);
        graphics.dispose();
        return new Chart("errors", title, image);
    }

    private static Estimate exactly(double value) {
        return new Estimate(value, value, value);
    }
}
