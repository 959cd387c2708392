package dev.caravan.bench.files;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads waypoints from a table. Above the data it skips titles and a row of units; within it, it skips nothing. */
final class TableReader {
    /** How far down a header is looked for. */
    private static final int HEAD_ROWS = 100;
    /** Meant as a number, even if it is not a good one. */
    private static final Pattern NUMBER_LIKE =
            Pattern.compile("(?i)[+\\-\u2212.]*(\\d.*|nan|inf(inity)?)|n/?a|null|#.*[!?A]");

    private static final Pattern SUMMARY = Pattern.compile("(?i)((grand )?totals?|sum|average|mean):?");

    private final List<String> names = new ArrayList<>();
    private final double[] points;

    TableReader(byte[] bytes, List<String> asked) throws IOException {
        checkRowCount(bytes);
        Cells cells = new Cells(Disk.decode(bytes));
        List<Cells.Line> head = cells.rows().limit(HEAD_ROWS).toList();
        int named = IntStream.range(0, head.size())
                .filter(i -> head.get(i).numbers() < 2
                        && Columns.areNamedIn(head.get(i).cells(), asked))
                .findFirst()
                .orElse(-1);
        int first = named >= 0
                ? named + 1
                : (int) head.stream().takeWhile(TableReader::isText).count();
        Problem.require(first < head.size(), "it has no rows of numbers");
        List<String> header = named >= 0 ? head.get(named).cells() : unnamedHeader(cells, head, first, asked);
        int width = header.isEmpty() ? head.get(first).width() : new Cells.Line(0, header).width();
        if (header.isEmpty() && first + 1 < head.size()) {
            width = Math.max(width, head.get(first + 1).width());
        }
        int[] columns = Columns.choose(header, width, asked);
        Cells.Line units = head.get(first);
        if (units.numbers() == 0 && Arrays.stream(columns).allMatch(column -> Columns.isUnit(units.cell(column)))) {
            first++;
        }
        for (int column : columns) {
            names.add(column < header.size() ? header.get(column) : String.valueOf(column + 1));
        }
        if (named >= 0) {
            refuseRowsAbove(head.subList(0, named), columns);
        }
        points = read(cells, first, columns, width, !header.isEmpty());
    }

    List<String> columns() {
        return names;
    }

    double[] points() {
        return points;
    }

    private static double[] read(Cells cells, int first, int[] columns, int width, boolean headed) {
        Numbers numbers = new Numbers();
        int least = -1;
        for (Iterator<Cells.Line> rows = cells.rows().skip(first).iterator(); rows.hasNext(); ) {
            Cells.Line row = rows.next();
            for (int column : columns) {
                numbers.add(row.cell(column), () -> "line " + row.number() + ", column " + (column + 1));
            }
            if (!rows.hasNext()
                    && row.cells().stream()
                            .anyMatch(cell -> SUMMARY.matcher(cell).matches())) {
                throw new Problem("line " + row.number()
                        + " looks like a row of totals, not a waypoint; remove it, or relabel it");
            }
            if (least < 0) {
                least = IntStream.range(0, row.width())
                                .filter(i -> Numbers.isNumber(row.cell(i)))
                                .max()
                                .orElse(0)
                        + 1;
            }
            // With a cell too many or too few, the others may have slipped into the wrong columns.
            if (row.width() > width || row.cells().size() < least) {
                throw new Problem("line " + row.number() + ", column " + (Math.min(width, row.width()) + 1)
                        + ": the row has " + row.width() + " cells, but "
                        + (headed ? "the header has " : "the first rows have ") + width);
            }
        }
        return numbers.finish(cells.delimiter() == ';');
    }

    /** A row above the data with as many cells as the data, or the last comment. */
    private static List<String> unnamedHeader(Cells cells, List<Cells.Line> head, int first, List<String> asked) {
        Cells.Line data = head.get(first);
        List<String> comment = cells.commentBefore(data.number());
        if (Columns.areNamedIn(comment, asked) && comment.size() >= data.width()) {
            return comment;
        }
        for (int i = first - 1; i >= 0; i--) {
            Cells.Line row = head.get(i);
            if (row.width() == data.width()
                    && row.filled() > 1
                    && !row.cells().stream().allMatch(Columns::isUnit)) {
                return row.cells();
            }
        }
        // Single words, one for each column, are names; with spaces as the delimiter they may as well be a sentence.
        boolean names =
                comment.size() == data.width() && comment.stream().allMatch(cell -> cell.matches("\\S+( \\(.*\\))?"));
        return names && cells.delimiter() != ' ' && cells.comment(data.number()).indexOf(cells.delimiter()) >= 0
                ? comment
                : List.of();
    }

    private static boolean isText(Cells.Line row) {
        long numberLike = row.cells().stream()
                .filter(cell -> NUMBER_LIKE.matcher(cell).matches())
                .count();
        return row.filled() == 1 ? row.numbers() == 0 : row.numbers() < 2 && 2 * numberLike < row.filled();
    }

    private static void refuseRowsAbove(List<Cells.Line> rows, int[] columns) {
        for (Cells.Line row : rows) {
            if (Arrays.stream(columns).allMatch(column -> Numbers.isNumber(row.cell(column)))) {
                throw new Problem("line " + row.number() + " holds a point, but lies above the header");
            }
        }
    }

    private static void checkRowCount(byte[] bytes) {
        long feeds = 0;
        long returns = 0;
        for (byte b : bytes) {
            feeds += b == '\n' ? 1 : 0;
            returns += b == '\r' ? 1 : 0;
        }
        Limits.check(Math.max(feeds, returns), Limits.POINTS, "lines");
    }
}
