package dev.caravan.bench.report;

import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.studies.Results;
import dev.caravan.bench.studies.Study;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The page of caravan report: each study's answers and charts, and then all the tables. */
public final class StudyPage {
    private static final String METHOD =
            "The variants of a setting ran in JMH forks that took turns, one iteration at a time. Trust their ratios more than their times, which move with the machine's load. "
                    + "Each figure is a median, rounded to what its interval supports; the interval covers the 95% interval of every fork. Times within 10% are called level. "
                    + "Errors are against a reference in doubles, in the scene's units; a segment is about 113 long.";

    private StudyPage() {}

    public static Page of(List<Results> all) {
        String machines = all.stream()
                .map(Results::file)
                .map(file -> "Measured on " + file.date() + (file.quick() ? " in a quick run" : "") + ": "
                        + file.machine().describe() + ".")
                .distinct()
                .collect(Collectors.joining(" "));
        List<Chapter> chapters =
                all.stream().map(results -> chapter(results, all)).toList();
        Stream<Page.Section> answers = chapters.stream()
                .map(chapter -> new Page.Section(
                        chapter.title(),
                        String.join("\n", chapter.answers()),
                        chapter.charts(),
                        chapter.method(),
                        Table.of()));
        Stream<Page.Section> tables = chapters.stream()
                .map(chapter -> new Page.Section(
                        "Figures of the " + Text.lower(chapter.results().study()) + " study",
                        "",
                        List.of(),
                        "",
                        chapter.table()));
        return new Page(
                "Caravan: what a frame costs",
                List.of(machines, METHOD),
                Stream.concat(answers, tables).toList());
    }

    /** The answers alone, for a terminal. */
    public static String answers(List<Results> all) {
        return all.stream()
                .map(results -> Text.lower(results.study()) + ":\n"
                        + String.join("\n", chapter(results, all).answers()) + "\n")
                .collect(Collectors.joining("\n"))
                .replace("×", "x")
                .replace("µs", "us");
    }

    static Chapter chapter(Results results, List<Results> all) {
        Chapter current = switch (results.study()) {
            case PEERS -> new PeerChapter(results);
            case FORM -> new FormChapter(results, all);
            case PRECISION -> new PrecisionChapter(results);
            case SEARCH -> new SearchChapter(results);
            case LAYOUT -> new LayoutChapter(results);
            case CASES -> new CaseChapter(results);
            case KERNEL -> new KernelChapter(results);
            case FRAMES -> new FrameChapter(results);
            case NETWORKS -> new NetworkChapter(results);
        };
        boolean otherVariants = results.file().formatVersion() == 1
                && List.of(Study.FORM, Study.PRECISION, Study.SEARCH, Study.LAYOUT)
                        .contains(results.study());
        return otherVariants ? new FirstFormatChapter(results, current.title()) : current;
    }
}
