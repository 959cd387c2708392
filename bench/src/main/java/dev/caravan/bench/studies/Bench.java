package dev.caravan.bench.studies;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Machine;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.jmh.Race;
import dev.caravan.bench.jmh.ResultFile;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Runs studies, and saves each as soon as it is complete. */
public final class Bench {
    private Bench() {}

    public static void run(
            List<Study> studies, boolean quick, @Nullable Path otherJdk, Path folder, Progress progress) {
        Disk.createFolder(folder);
        Plans plans = new Plans(quick, otherJdk);
        Map<Study, List<Heat>> all = new LinkedHashMap<>();
        studies.forEach(study -> all.put(study, plans.heats(study)));
        double total = all.values().stream()
                .flatMap(List::stream)
                .mapToDouble(heat -> heat.seconds(quick))
                .sum();
        double done = 0;
        for (Map.Entry<Study, List<Heat>> study : all.entrySet()) {
            List<JsonNode> rows = new ArrayList<>();
            List<StudyFile.Entry> entries = new ArrayList<>();
            for (int number = 0; number < study.getValue().size(); number++) {
                Heat heat = study.getValue().get(number);
                double before = done;
                double seconds = heat.seconds(quick);
                String name = Text.lower(study.getKey()) + ", part " + (number + 1) + " of "
                        + study.getValue().size();
                List<JsonNode> results = Race.run(
                        heat.variants().stream().map(Heat.Variant::racer).toList(),
                        heat.schedule(quick),
                        share -> progress.show(name, (before + share * seconds) / total));
                for (int i = 0; i < results.size(); i++) {
                    entries.add(entry(number, heat, heat.variants().get(i), results.get(i)));
                }
                rows.addAll(results);
                done += seconds;
            }
            Disk.write(StudyFile.jmh(folder, study.getKey()), Json.write(rows));
            Disk.write(
                    StudyFile.own(folder, study.getKey()),
                    Json.write(new StudyFile(
                            StudyFile.VERSION,
                            LocalDate.now(ZoneOffset.UTC).toString(),
                            Machine.current(),
                            quick,
                            entries)));
        }
    }

    private static StudyFile.Entry entry(int number, Heat heat, Heat.Variant variant, JsonNode row) {
        if (row instanceof ObjectNode fields) {
            fields.put(
                    "jvm", "java"); // Where the JDK is installed is nobody else's business, and results get published.
        }
        return new StudyFile.Entry(
                number,
                heat.setting(),
                heat.size(),
                variant.racer().label(),
                variant.items(),
                ResultFile.row(row).nanos(),
                row.path("jdkVersion").asText(),
                row.path("jvmArgs").valueStream().map(JsonNode::asText).toList(),
                new TreeMap<>(variant.facts().get()));
    }
}
