package dev.caravan.bench.jmh;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Statistics;
import dev.caravan.bench.base.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Runs benchmarks with their forks alive side by side, one iteration at a time. A noisy machine changes speed over
 * seconds, so neighbouring iterations see the same machine, and their ratio holds even when their times do not.
 */
public final class Race {
    private Race() {}

    /** Returns each racer's row of JMH's JSON. Every fork has taken every turn, or this throws. */
    public static List<JsonNode> run(List<Racer> racers, Schedule schedule, DoubleConsumer progress) {
        return run(racers, Collections.nCopies(racers.size(), schedule), progress, RacerProcess::result);
    }

    /** Returns each racer's times, less its waiting for a processor. */
    public static List<Row> ownTimes(List<Racer> racers, Schedule schedule, DoubleConsumer progress) {
        return run(
                racers,
                Collections.nCopies(racers.size(), schedule),
                progress,
                racerProcess -> ResultFile.row(racerProcess.result()).withOwnTimes(racerProcess.turns()));
    }

    /** Runs one racer, and gives its row of JMH's JSON and its turns to a function. */
    public static <T> T alone(
            Racer racer, Schedule schedule, DoubleConsumer progress, BiFunction<JsonNode, List<List<Turn>>, T> read) {
        return run(
                        List.of(racer),
                        List.of(schedule),
                        progress,
                        racerProcess -> read.apply(racerProcess.result(), racerProcess.turns()))
                .get(0);
    }

    /**
     * Returns the measured turns of each fork of each racer. A fork with several benchmarks counts as one for each.
     *
     * @param racers all with equally many benchmarks in a fork
     * @param schedules one for each, all with the same number of forks
     */
    public static List<List<List<Turn>>> turns(List<Racer> racers, List<Schedule> schedules, DoubleConsumer progress) {
        return run(racers, schedules, progress, RacerProcess::turns);
    }

    private static <T> List<T> run(
            List<Racer> racers, List<Schedule> schedules, DoubleConsumer progress, Function<RacerProcess, T> result) {
        List<RacerProcess> racerProcesses = new ArrayList<>();
        int rows = 1 + racers.get(0).earlier().size();
        int forks = schedules.get(0).forks() * rows;
        int turns = schedules.stream().mapToInt(Schedule::turns).max().orElseThrow();
        try (Workspace workspace = new Workspace()) {
            try {

                for (int i = 0; i < racers.size(); i++) {
                    racerProcesses.add(new RacerProcess(racers.get(i), schedules.get(i), workspace));
                }
                for (int fork = 0; fork < forks; fork++) {
                    int done = fork;
                    round(racerProcesses, turns, fork / rows, share -> progress.accept((done + share) / forks));
                }
                return racerProcesses.stream().map(result).toList();
            } finally {
                for (RacerProcess racerProcess : racerProcesses) {
                    racerProcess.close();
                }
            }
        } catch (IOException e) {
            throw Problem.cannot("hand turns to the forks over the loopback address", e);
        }
    }

    /**
     * For one fork of two rows, the second's time over the first's, in each turn. The order reverses with every turn,
     * and whoever runs twice running finds its data still cached, so odd and even turns can differ by a third. The
     * median of two such clusters could lie anywhere between them, so both are scaled to meet in the middle.
     */
    public static double[] ratios(Row first, Row second, int fork) {
        double[] base = first.forks().get(fork);
        double[] other = second.forks().get(fork);
        Problem.require(
                base.length == other.length,
                first.key() + " ran " + base.length + " iterations, and its rival " + other.length);
        double[] ratios = new double[base.length];
        Arrays.setAll(ratios, turn -> other[turn] / base[turn]);
        double lean = ratios.length < 2 ? 1 : Math.sqrt(everyOther(ratios, 0) / everyOther(ratios, 1));
        Arrays.setAll(ratios, turn -> turn % 2 == 0 ? ratios[turn] / lean : ratios[turn] * lean);
        return ratios;
    }

    private static double everyOther(double[] values, int from) {
        return Statistics.median(IntStream.iterate(from, i -> i < values.length, i -> i + 2)
                .mapToDouble(i -> values[i])
                .toArray());
    }

    private static void round(List<RacerProcess> racerProcesses, int turns, int fork, DoubleConsumer progress)
            throws IOException {
        for (RacerProcess racerProcess : racerProcesses) {
            racerProcess.awaitFork();
        }
        for (int turn = 0; turn < turns; turn++) {
            for (int i = 0; i < racerProcesses.size(); i++) {
                racerProcesses
                        .get((turn + fork) % 2 == 0 ? i : racerProcesses.size() - 1 - i)
                        .takeTurn();
            }
            progress.accept((turn + 1.0) / turns);
        }
        for (RacerProcess racerProcess : racerProcesses) {
            racerProcess.releaseFork();
        }
    }
}
