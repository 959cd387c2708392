package dev.caravan.bench.studies;

import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.jmh.ResultFile;
import dev.caravan.bench.jmh.Row;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A saved study, read back. */
public record Results(Study study, StudyFile file, List<List<Measured>> heats) {
    /** Every study that has been saved in a folder. */
    public static List<Results> readAll(Path folder) {
        List<Results> all = Stream.of(Study.values())
                .filter(study -> Files.exists(StudyFile.own(folder, study)))
                .map(study -> read(folder, study))
                .toList();
        Problem.require(!all.isEmpty(), folder + " holds no results; run caravan bench first");
        return all;
    }

    public List<Measured> all() {
        return heats.stream().flatMap(List::stream).toList();
    }

    private static Results read(Path folder, Study study) {
        StudyFile file = Json.read(StudyFile.own(folder, study), StudyFile.VERSION, StudyFile.class);
        List<Row> rows = ResultFile.read(StudyFile.jmh(folder, study));
        Problem.require(
                rows.size() == file.rows().size()
                        && IntStream.range(0, rows.size())
                                .allMatch(i -> rows.get(i).nanos()
                                                == file.rows().get(i).score()
                                        && !rows.get(i).forks().isEmpty()),
                StudyFile.jmh(folder, study) + " is not from the same run as " + StudyFile.own(folder, study));
        Map<Integer, List<Measured>> heats = IntStream.range(0, rows.size())
                .mapToObj(i -> new Measured(file.rows().get(i), rows.get(i)))
                .collect(Collectors.groupingBy(measured -> measured.entry().heat(), TreeMap::new, Collectors.toList()));
        return new Results(study, file, List.copyOf(heats.values()));
    }

    /** One variant in one heat. */
    public record Measured(StudyFile.Entry entry, Row row) {
        public String name() {
            return entry.variant();
        }

        /** Nanoseconds for each follower, segment or query. */
        public Estimate time() {
            return Estimate.of(row.forks(), 1.0 / entry.items());
        }

        public Estimate over(Measured other) {
            return Estimate.ratio(row, other.row, (double) other.entry.items() / entry.items());
        }

        public double fact(String name) {
            return entry.facts().getOrDefault(name, Double.NaN);
        }
    }
}
