package dev.caravan.bench.base;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Rows of plain text. Whoever renders it escapes it. */
public record Table(List<String> header, List<List<String>> rows) {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&~$#!@]|(?<=:)/|(?<=www)\\.");

    public static Table of(String... header) {
        return new Table(List.of(header), new ArrayList<>());
    }

    public Table add(String... cells) {
        rows.add(List.of(cells));
        return this;
    }

    /** Aligned columns, for a terminal. A header of empty cells is left out. */
    public String text() {
        List<List<String>> all = new ArrayList<>(rows);
        if (hasHeader()) {
            all.add(0, header);
        }
        int[] widths = new int[header.size()];
        Arrays.setAll(
                widths,
                i -> all.stream()
                        .mapToInt(row -> Text.line(row.get(i)).length())
                        .max()
                        .orElse(0));
        StringBuilder out = new StringBuilder();
        for (List<String> row : all) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                String cell = Text.line(row.get(i));
                line.append(cell).append(" ".repeat(widths[i] - cell.length() + 2));
            }
            out.append(line.toString().stripTrailing()).append('\n');
        }
        return out.toString();
    }

    public boolean hasHeader() {
        return header.stream().anyMatch(cell -> !cell.isEmpty());
    }

    public String markdown() {
        return markdownRow(header) + "|---".repeat(header.size()) + "|\n"
                + rows.stream().map(Table::markdownRow).collect(Collectors.joining());
    }

    /** Text that Markdown shows as it is. */
    public static String escapeMarkdown(String text) {
        return MARKUP.matcher(Text.line(text)).replaceAll("\\\\$0");
    }

    private static String markdownRow(List<String> cells) {
        return cells.stream().map(Table::escapeMarkdown).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
