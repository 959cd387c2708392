package dev.caravan.bench.report;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** A report, as one HTML file that needs nothing else, or as Markdown with its charts beside it. All of its text is plain. */
public record Page(String title, List<String> intro, List<Section> sections) {
    private static final String STYLE = """
            body { font: 16px/1.5 system-ui, sans-serif; max-width: 68rem; margin: 2rem auto; padding: 0 1rem; color: #1c2430; background: #fff }
            h2 { margin-top: 2.5rem; border-bottom: 1px solid #d5dae1 }
            .answer { background: #eef4fb; border-left: 4px solid #0072b2; padding: .6rem 1rem }
            img { max-width: 100%; display: block; margin: 1rem 0 }
            .scroll { overflow-x: auto }
            table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
            th, td { padding: .2rem .7rem; text-align: left; border-bottom: 1px solid #e4e8ed }
            """;

    public String html() {
        StringBuilder out = new StringBuilder(
                "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n");
        out.append(tag("title", title))
                .append("<style>\n")
                .append(STYLE)
                .append("</style>\n")
                .append(tag("h1", title));
        intro.forEach(paragraph -> out.append(tag("p", paragraph)));
        for (Section section : sections) {
            out.append(tag("h2", section.title()))
                    .append("<div class=\"answer\">")
                    .append(tag("p", section.answer()))
                    .append("</div>\n");
            for (Chart chart : section.charts()) {
                out.append("<img alt=\"")
                        .append(escape(chart.title()))
                        .append("\" src=\"data:image/png;base64,")
                        .append(Base64.getEncoder().encodeToString(chart.png()))
                        .append("\">\n");
            }
            out.append(tag("p", section.method())).append("<div class=\"scroll\"><table>\n");
            if (section.table().hasHeader()) {
                out.append(row("th", section.table().header()));
            }
            section.table().rows().forEach(cells -> out.append(row("td", cells)));
            out.append("</table></div>\n");
        }
        return out.append("</html>\n").toString();
    }

    /** Writes report.html, report.md and charts/. Everything is drawn before anything is replaced. */
    public void write(Path folder) {
        String html = html();
        StringBuilder out = new StringBuilder("# " + Table.escapeMarkdown(title) + "\n");
        intro.forEach(paragraph ->
                out.append('\n').append(Table.escapeMarkdown(paragraph)).append('\n'));
        Disk.createFolder(folder.resolve("charts"));
        for (Section section : sections) {
            out.append("\n## ")
                    .append(Table.escapeMarkdown(section.title()))
                    .append("\n\n")
                    .append(Table.escapeMarkdown(section.answer()))
                    .append("\n\n");
            for (Chart chart : section.charts()) {
                Disk.write(folder.resolve("charts").resolve(chart.name() + ".png"), chart.png());
                out.append("![")
                        .append(Table.escapeMarkdown(chart.title()))
                        .append("](charts/")
                        .append(chart.name())
                        .append(".png)\n\n");
            }
            out.append(Table.escapeMarkdown(section.method()))
                    .append("\n\n")
                    .append(section.table().markdown());
        }
        Disk.write(folder.resolve("report.html"), html);
        Disk.write(folder.resolve("report.md"), out.toString());
    }

    private static String row(String cell, List<String> cells) {
        return cells.stream().map(text -> tag(cell, text).strip()).collect(Collectors.joining("", "<tr>", "</tr>\n"));
    }

    private static String tag(String name, String text) {
        return "<" + name + ">" + escape(text) + "</" + name + ">\n";
    }

    private static String escape(String text) {
        return StringEscapeUtils.escapeHtml4(Text.line(text));
    }

    record Section(String title, String answer, List<Chart> charts, String method, Table table) {}
}
