package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Workspace;
import dev.caravan.bench.jmh.Listing;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.Schedule;
import dev.caravan.bench.jmh.Turn;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Profiles both sides of a row, and lists the methods whose time grew most. */
final class Diagnosis {
    static final String REST = "(all else, and what the samples missed)";

    private static final int TURNS = 8;
    private static final int TURN_MILLIS = 250;
    /** A single shot gives few samples. */
    private static final int SINGLE_SHOT_FORKS = 3;

    private static final int MOST_CAUSES = 5;
    /** The least share of the largest growth that is shown; less is mostly noise. */
    private static final double LEAST_SHARE = 0.05;

    private final Map<String, Double> nanos = new HashMap<>();
    private double ownNanos;
    private double calls;

    private Diagnosis() {}

    /** Adds the causes to a finding, or a note that there are none. The verdict stays, whatever happens here. */
    static Finding explain(
            Finding finding,
            Function<List<String>, SideRow> base,
            Function<List<String>, SideRow> candidate,
            Pace pace) {
        try {
            List<Cause> causes = causes(base, candidate, pace, finding);
            return causes.isEmpty()
                    ? finding.noting("the profile shows no method that grew")
                    : finding.causedBy(withRest(causes, finding));
        } catch (RuntimeException | LinkageError e) {
            return finding.noting("no profile: " + (e instanceof Problem ? e.getMessage() : e));
        }
    }

    /**
     * The methods whose time grew. Each function gives its side with more JVM flags.
     *
     * @param finding if it has costs, each method gets its share of those, since the machine's speed has moved on
     */
    static List<Cause> causes(
            Function<List<String>, SideRow> base,
            Function<List<String>, SideRow> candidate,
            Pace pace,
            Finding finding) {
        List<Diagnosis> sums = List.of(new Diagnosis(), new Diagnosis());
        int forks = base.apply(List.of()).row().isSingleShot() ? SINGLE_SHOT_FORKS : 1;
        for (int fork = 0; fork < forks; fork++) {
            try (Workspace workspace = new Workspace()) {
                List<Flight> flights = List.of(Flight.in(workspace), Flight.in(workspace));
                List<SideRow> sides = List.of(
                        base.apply(flights.get(0).flags()),
                        candidate.apply(flights.get(1).flags()));
                List<List<List<Turn>>> turns = Race.turns(
                        sides.stream().map(SideRow::racer).toList(),
                        sides.stream().map(side -> schedule(side.row(), pace)).toList(),
                        share -> {});
                for (int i = 0; i < sides.size(); i++) {
                    Diagnosis sum = sums.get(i);
                    List<Turn> taken = turns.get(i).get(0);
                    sum.calls += sides.get(i).sum(taken).calls();
                    sum.ownNanos += sides.get(i).sum(taken).nanos();
                    flights.get(i)
                            .read(taken, sides.get(i).racer().member())
                            .forEach((method, time) -> sum.nanos.merge(method, time, Double::sum));
                }
            }
        }
        sums.get(0).scaleTo(finding.base());
        sums.get(1).scaleTo(finding.candidate());
        return ranked(sums.get(0), sums.get(1));
    }

    /** Adds a last line for all that the listed methods do not explain, so that the lines add up to the row. */
    static List<Cause> withRest(List<Cause> listed, Finding finding) {
        Cause rest = new Cause(
                REST,
                Objects.requireNonNull(finding.base()).time()
                        - listed.stream().mapToDouble(Cause::baseNanos).sum(),
                Objects.requireNonNull(finding.candidate()).time()
                        - listed.stream().mapToDouble(Cause::candidateNanos).sum());
        return Stream.concat(listed.stream(), Stream.of(rest)).toList();
    }

    private void scaleTo(@Nullable Cost judged) {
        calls = judged == null ? calls : ownNanos / judged.time();
    }

    /** Collection is what a method's garbage leads to, so it follows the methods. */
    private static List<Cause> ranked(Diagnosis base, Diagnosis candidate) {
        List<Cause> all = candidate.nanos.keySet().stream()
                .map(method -> new Cause(method, base.time(method), candidate.time(method)))
                .toList();
        double most = all.stream().mapToDouble(Cause::growth).max().orElse(0);
        return all.stream()
                .filter(cause -> cause.growth() > LEAST_SHARE * Math.max(0, most))
                .sorted(Comparator.comparingDouble(Cause::growth).reversed())
                .limit(MOST_CAUSES)
                .sorted(Comparator.comparing(cause -> cause.method().equals(Flight.COLLECTOR)))
                .toList();
    }

    /** The schedule of a profiled fork: at least as long as a judged fork, so that it holds whatever that one saw. */
    private static Schedule schedule(Listing row, Pace pace) {
        Schedule judged = pace.of(row, Pace.LOOKS - 1);
        int millis = (int) Math.min(
                Integer.MAX_VALUE,
                Math.max(TURN_MILLIS, (long) judged.iterations() * judged.iterationMillis() / TURNS));
        return new Schedule(
                1,
                judged.warmups(),
                Math.max(TURN_MILLIS, judged.warmupMillis()),
                row.isSingleShot() ? judged.iterations() : TURNS,
                millis,
                judged.patience().plusMillis(millis),
                judged.pinned());
    }

    private double time(String method) {
        return nanos.getOrDefault(method, 0.0) / calls;
    }
}
