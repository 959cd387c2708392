package dev.caravan.bench.studies;

import dev.caravan.bench.base.Machine;
import dev.caravan.bench.base.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;

/** What is saved beside JMH's own JSON of a study: the machine, and for each of JMH's rows, in order, what it was. */
public record StudyFile(int formatVersion, String date, Machine machine, boolean quick, List<Entry> rows) {
    /** Version 1 has the same fields, but other variants in the form, precision, search and layout studies. */
    public static final int VERSION = 2;

    static Path own(Path folder, Study study) {
        return folder.resolve(Text.lower(study) + ".json");
    }

    static Path jmh(Path folder, Study study) {
        return folder.resolve(Text.lower(study) + ".jmh.json");
    }

    /**
     * One variant in one setting.
     *
     * @param heat rows with the same number took turns
     * @param score JMH's, which ties this entry to its row
     */
    public record Entry(
            int heat,
            String setting,
            int size,
            String variant,
            int items,
            double score,
            String jdk,
            List<String> flags,
            SortedMap<String, Double> facts) {}
}
