package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A table's text as rows of trimmed cells. Lines that begin with # are kept apart, as most are comments. */
final class Cells {
    private static final int SAMPLE_CHARS = 100_000;
    private static final Pattern SEP_LINE = Pattern.compile("(?i)\\A\\s*\"?sep=(.)\"?[,;\\t ]*$", Pattern.MULTILINE);
    /** A spreadsheet's error value is a bad cell, not a comment. */
    private static final Pattern COMMENT =
            Pattern.compile("\\s*#(?!N/A|NV\\b|REF!|DIV/0!|VALUE!|NAME\\?|NUM!|NULL!|##+[,;\\t])");

    private static final Pattern TWO_NUMBERS =
            Pattern.compile("(?<![\\w.])\\d[^\\n]{0,200}[,;|\\s][\"+\\-.\u2212]*\\d");

    private final String text;
    private final TreeMap<Long, String> comments = new TreeMap<>();
    private final char delimiter;

    Cells(String raw) {
        Matcher said = SEP_LINE.matcher(raw);
        boolean named = said.lookingAt();
        StringBuilder kept = new StringBuilder(raw.length());
        long number = 0;
        for (Iterator<String> lines =
                        (named ? said.replaceFirst("") : raw).lines().iterator();
                lines.hasNext(); ) {
            String line = lines.next();
            number++;
            if (line.indexOf('#') >= 0 && COMMENT.matcher(line).lookingAt()) {
                comments.put(number, line.stripLeading());
            } else {
                kept.append(line);
            }
            kept.append('\n');
        }
        text = kept.toString();
        String sample = text.substring(0, Math.min(text.length(), SAMPLE_CHARS));
        delimiter = named
                ? raw.charAt(said.start(1))
                : detect(
                        TWO_NUMBERS.matcher(sample).find()
                                ? sample
                                : raw.substring(0, Math.min(raw.length(), SAMPLE_CHARS)));
    }

    char delimiter() {
        return delimiter;
    }

    Stream<Line> rows() {
        return split(text, delimiter).filter(row -> row.filled() > 0);
    }

    /** All rows, with the empty ones and those that begin with #. */
    Stream<Line> allRows() {
        return split(text, delimiter)
                .map(row -> row.filled() > 0 || !comments.containsKey(row.number()) ? row : hashed(row.number()));
    }

    /** A comment may hold a lone quote. */
    private Line hashed(long number) {
        String line = comments.getOrDefault(number, "");
        try {
            return new Line(
                    number, split(line, delimiter).findFirst().orElseThrow().cells(), true);
        } catch (Problem quoteNeverClosed) {
            return new Line(number, List.of(line), true);
        }
    }

    /** The last comment with any words before a line; empty if there is none. */
    String comment(long line) {
        return comments.headMap(line, false).descendingMap().values().stream()
                .map(comment -> comment.replaceFirst("#+ *", ""))
                .filter(comment -> comment.chars().anyMatch(Character::isLetter))
                .findFirst()
                .orElse("");
    }

    /** The last comment before a line, as cells. The comment's delimiter need not be the data's. */
    List<String> commentBefore(long line) {
        String comment = comment(line).replace("\"", "");
        char own = comment.indexOf(delimiter) >= 0 && delimiter != ' ' ? delimiter : comment.contains(",") ? ',' : ' ';
        return split(comment, own)
                .filter(row -> row.filled() > 0)
                .findFirst()
                .map(Line::cells)
                .orElse(List.of());
    }

    /** The delimiter that gives most rows two numbers. A comma must also leave no more other text than spaces do. */
    private static char detect(String sample) {
        char best = ',';
        long mostRows = 0;
        long leastText = 0;
        for (char candidate : new char[] {'\t', ';', '|', ',', ' '}) {
            List<Line> rows = new ArrayList<>();
            try {
                split(sample, candidate)
                        .filter(row -> row.filled() > 0)
                        .limit(200)
                        .filter(row -> row.numbers() >= 2)
                        .forEach(rows::add);
            } catch (Problem quoteCutShort) {
                // The rows before that quote are enough to go by.
            }
            long words =
                    rows.stream().mapToLong(row -> row.filled() - row.numbers()).sum();
            if (rows.size() > mostRows || (rows.size() == mostRows && best == ',' && words < leastText)) {
                best = candidate;
                mostRows = rows.size();
                leastText = words;
            }
        }
        // With one column, the delimiter is whatever the rows end in.
        Matcher ending = Pattern.compile("(?m)\\d([;|])$").matcher(sample);
        return mostRows == 0 && ending.find() ? ending.group(1).charAt(0) : best;
    }

    private static Stream<Line> split(String text, char delimiter) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(delimiter != ' ')
                .setTrailingData(true)
                .get();
        CSVParser parser;
        try {
            parser = CSVParser.parse(delimiter == ' ' ? text.replace('\t', ' ') : text, format);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Iterator<CSVRecord> records = parser.iterator();
        Supplier<Optional<Line>> next = () -> {
            long number = parser.getCurrentLineNumber() + 1;
            try {
                return records.hasNext()
                        ? Optional.of(new Line(number, tidy(records.next(), delimiter)))
                        : Optional.empty();
            } catch (UncheckedIOException e) {
                throw new Problem("line " + number + ": a quote is never closed", e);
            }
        };
        return Stream.generate(next).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
    }

    private static List<String> tidy(CSVRecord record, char delimiter) {
        List<String> cells = new ArrayList<>();
        for (String raw : record.values()) {
            String cell = raw.replace('\u00A0', ' ').strip();
            if (delimiter == ' '
                    && (cell.startsWith("(") || cell.startsWith("["))
                    && !cells.isEmpty()
                    && cells.get(cells.size() - 1).matches("\\w+")) {
                cells.set(cells.size() - 1, cells.get(cells.size() - 1) + " " + cell); // The unit in "X (m)".
            } else if (delimiter != ' ' || !cell.isEmpty()) {
                cells.add(cell);
            }
        }
        return cells;
    }

    /** One row of a table. A row is hashed if it begins with #, and so may be a comment. */
    record Line(long number, List<String> cells, boolean hashed) {
        Line(long number, List<String> cells) {
            this(number, cells, false);
        }

        int numbers() {
            return (int) cells.stream().filter(Numbers::isNumber).count();
        }

        int filled() {
            return cells.size() - Collections.frequency(cells, "");
        }

        /** The number of cells, without empty ones at the end. */
        int width() {
            int width = cells.size();
            while (width > 0 && cells.get(width - 1).isEmpty()) {
                width--;
            }
            return width;
        }

        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }
    }
}
