package dev.caravan.bench.tuning;

import dev.caravan.Track;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.benchmarks.Defaults;
import dev.caravan.bench.scenes.Bounds;
import dev.caravan.bench.scenes.Cubic;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.studies.Estimate;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the remedies that fit a diagnosis, and races them against the user's own setting. */
final class Remedies {
    /** A smaller gain is not worth a change, and a track must lose this share of its steps to be tried. */
    private static final double LEAST_GAIN = 0.05;

    /** Simplifying is tried at this share of the scene's size: a tenth of a pixel when all of it fills a window. */
    private static final double UNSEEN = 1e-4;

    /** The kernel keeps a smaller crowd on one thread. */
    private static final int LEAST_TO_SHARE = 32_768;

    private static final int SAMPLES = 40_000;

    private final Scene scene;
    private final boolean vector;
    private final long steps;
    private final Survey survey;

    /** The worst position error of the user's own tracks. */
    final double ownError;

    Remedies(Scene scene, boolean vector) {
        this.scene = scene;
        this.vector = vector;
        steps = steps(scene);
        survey = new Survey(scene);
        ownError = survey.errors(scene.steps(), 0).position();
    }

    /** Tries each remedy, and returns those that helped beyond doubt, best first. */
    List<Advice> tryAll(List<Remedy> remedies, DoubleConsumer progress) {
        List<Advice> helped = new ArrayList<>();
        int done = 0;
        // Threads cannot share the one processor to which the others are tied, so they have a race of their own.
        for (List<Remedy> group : remedies.stream()
                .collect(Collectors.groupingBy(remedy -> remedy.variant().threads()))
                .values()) {
            int before = done;
            List<Estimate> times = SceneVariant.race(
                    Stream.concat(
                                    Stream.of(new SceneVariant("your setting", scene, vector)),
                                    group.stream().map(Remedy::variant))
                            .toList(),
                    2,
                    share -> progress.accept((before + share * group.size()) / remedies.size()));
            for (int i = 0; i < group.size(); i++) {
                Estimate time = times.get(i + 1);
                Remedy remedy = group.get(i);
                if (time.high() < 1 && 1 / time.value() > 1 + LEAST_GAIN) {
                    helped.add(new Advice(remedy.variant().label(), remedy.java(), 1 / time.value(), remedy.error()));
                }
            }
            done += group.size();
        }
        helped.sort(Comparator.comparingDouble(advice -> -advice.speedUp()));
        return helped;
    }

    List<Remedy> thatFit(boolean stepsMatter, boolean mayUseVectors, int cores) {
        List<Remedy> remedies = new ArrayList<>();
        if (stepsMatter) {
            double usual = scene.toleranceFor(survey.meanLength);
            if (scene.steps() > 0) {
                tolerance("a tolerance in place of the count", roundDown(Math.max(ownError, usual / 100)), remedies);
            }
            double looser = roundDown(scene.steps() == 0 ? 10 * usual : usual);
            if (looser > 2 * ownError) {
                tolerance("a looser tolerance", looser, remedies);
            }
            simplify(
                    roundDown(Math.max(ownError / 2, 1.5 * UNSEEN * new Bounds(scene.paths()).largestExtent())),
                    remedies);
        }
        if (!vector && mayUseVectors) {
            remedies.add(new Remedy(new SceneVariant("the vector flag", scene, true), Defaults.VECTOR, ownError));
        }
        if (scene.followers() >= LEAST_TO_SHARE && cores > 1) {
            remedies.add(new Remedy(
                    new SceneVariant("a second thread", scene, vector, true, 2),
                    "crowd.useThreads(executor, 2);",
                    ownError));
        }
        return remedies;
    }

    /** Rounds down to 1, 2 or 5 times a power of ten. */
    static double roundDown(double value) {
        BigDecimal digit = BigDecimal.valueOf(value).round(new MathContext(1, RoundingMode.DOWN));
        int leading = digit.unscaledValue().intValue();
        return BigDecimal.valueOf(leading >= 5 ? 5 : Math.min(leading, 2), digit.scale())
                .doubleValue();
    }

    private void tolerance(String label, double tolerance, List<Remedy> remedies) {
        Scene other = scene.withTolerance(tolerance);
        if (steps(other) < (1 - LEAST_GAIN) * steps) {
            remedies.add(new Remedy(
                    new SceneVariant(label, other, vector),
                    TuneRow.java("spline", tolerance),
                    survey.errors(0, tolerance).position()));
        }
    }

    private void simplify(double tolerance, List<Remedy> remedies) {
        Scene simple = scene.withPaths(scene.paths().stream()
                        .map(path -> path.simplified(tolerance))
                        .toList())
                .withTolerance(tolerance);
        if (steps(simple) < (1 - LEAST_GAIN) * Math.min(steps, steps(scene.withTolerance(tolerance)))) {
            remedies.add(new Remedy(
                    new SceneVariant("simplifying", simple, vector),
                    TuneRow.java("spline.simplified(" + Text.digits(tolerance, 1) + ")", tolerance),
                    departure(simple, tolerance)
                            + new Survey(simple).errors(0, 0).position()));
        }
    }

    /** The furthest that a point of either curve lies from the other. */
    private double departure(Scene simple, double tolerance) {
        double worst = 0;
        for (int i = 0; i < scene.paths().size(); i++) {
            Track given = Track.withTolerance(scene.paths().get(i).spline(), tolerance / 100);
            Track made = Track.withTolerance(simple.paths().get(i).spline(), tolerance / 100);
            worst = Math.max(worst, Math.max(furthest(given, made), furthest(made, given)));
        }
        return worst;
    }

    private double furthest(Track from, Track to) {
        int samples = Math.max(32, SAMPLES / scene.paths().size());
        double[] point = new double[3];
        double[] nearest = new double[3];
        double worst = 0;
        for (int i = 0; i <= samples; i++) {
            from.positionAt(from.length() * i / samples, point);
            to.positionAt(
                    to.dimensions() == 2 ? to.project(point[0], point[1]) : to.project(point[0], point[1], point[2]),
                    nearest);
            worst = Math.max(worst, Cubic.gap(point, nearest));
        }
        return worst;
    }

    private static long steps(Scene scene) {
        return scene.tracks().stream().mapToLong(Track::stepCount).sum();
    }

    record Remedy(SceneVariant variant, String java, double error) {}
}
