package dev.caravan.bench.report;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** A report, as one HTML file that needs nothing else, or as Markdown with its charts beside it. All of its text is plain. */
public record Page(String title, List<String> intro, List<Section> sections) {
    /** A page with more sections than this lists them. */
    private static final int MOST_UNLISTED = 3;

    private static final String STYLE = """
            body { font: 16px/1.5 system-ui, sans-serif; max-width: 68rem; margin: 2rem auto; padding: 0 1rem; color: #1c2430; background: #fff }
            h2 { margin-top: 2.5rem; border-bottom: 1px solid #d5dae1 }
            .answer { background: #eef4fb; border-left: 4px solid #0072b2; padding: .3rem 1rem }
            .answer p { margin: .4rem 0 }
            img { max-width: 100%; display: block; margin: 1rem 0 }
            .scroll { overflow-x: auto }
            table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
            th, td { padding: .2rem .7rem; text-align: left; border-bottom: 1px solid #e4e8ed }
            """;

    public String html() {
        Document page = Jsoup.parse(
                "<!DOCTYPE html><html lang=en><meta charset=utf-8><meta name=viewport content='width=device-width'>");
        page.title(Text.line(title));
        page.head().appendElement("style").appendChild(new DataNode(STYLE));
        Element body = page.body();
        add(body, "h1", title);
        if (sections.size() > MOST_UNLISTED) {
            Element contents = body.appendElement("nav").appendElement("ol");
            sections.forEach(section ->
                    add(contents.appendElement("li"), "a", section.title()).attr("href", "#" + section.anchor()));
        }
        intro.forEach(paragraph -> add(body, "p", paragraph));
        sections.forEach(section -> html(section, body));
        return page.outerHtml() + "\n";
    }

    /** Writes report.html, report.md and charts/. Everything is drawn before anything is replaced. */
    public void write(Path folder) {
        String html = html();
        List<String> blocks = new ArrayList<>(List.of("# " + Table.escapeMarkdown(title)));
        if (sections.size() > MOST_UNLISTED) {
            blocks.add(sections.stream()
                    .map(section -> "1. [" + Table.escapeMarkdown(section.title()) + "](#" + section.anchor() + ")")
                    .collect(Collectors.joining("\n")));
        }
        intro.forEach(paragraph -> blocks.add(Table.escapeMarkdown(paragraph)));
        Disk.createFolder(folder.resolve("charts"));
        for (Section section : sections) {
            blocks.add("## " + Table.escapeMarkdown(section.title()));
            section.answer().lines().forEach(line -> blocks.add(Table.escapeMarkdown(line)));
            for (Chart chart : section.charts()) {
                Disk.write(folder.resolve("charts").resolve(chart.name() + ".png"), chart.png());
                blocks.add("![" + Table.escapeMarkdown(chart.title()) + "](charts/" + chart.name() + ".png)");
            }
            blocks.add(Table.escapeMarkdown(section.method()));
            blocks.add(
                    section.table().rows().isEmpty()
                            ? ""
                            : section.table().markdown().strip());
        }
        blocks.removeIf(String::isEmpty);
        Disk.write(folder.resolve("report.html"), html);
        Disk.write(folder.resolve("report.md"), String.join("\n\n", blocks) + "\n");
    }

    private static void html(Section section, Element body) {
        add(body, "h2", section.title()).id(section.anchor());
        if (!section.answer().isEmpty()) {
            Element answer = body.appendElement("div").addClass("answer");
            section.answer().lines().forEach(line -> add(answer, "p", line));
        }
        for (Chart chart : section.charts()) {
            body.appendElement("img")
                    .attr("alt", Text.line(chart.title()))
                    .attr("src", "data:image/png;base64," + Base64.getEncoder().encodeToString(chart.png()));
        }
        add(body, "p", section.method());
        if (!section.table().rows().isEmpty()) {
            Element table = body.appendElement("div").addClass("scroll").appendElement("table");
            if (section.table().hasHeader()) {
                row(table, "th", section.table().header());
            }
            section.table().rows().forEach(cells -> row(table, "td", cells));
        }
    }

    private static void row(Element table, String tag, List<String> cells) {
        Element row = table.appendElement("tr");
        cells.forEach(text -> add(row, tag, text));
    }

    private static Element add(Element parent, String tag, String text) {
        return parent.appendElement(tag).text(Text.line(text));
    }

    /** @param answer a paragraph on each line */
    record Section(String title, String answer, List<Chart> charts, String method, Table table) {
        /** The heading's anchor, as GitHub makes it. */
        String anchor() {
            return title.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
        }
    }
}
