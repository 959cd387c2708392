package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What lies above a table's data: titles, a header and a row of units. It finds the columns of the coordinates. */
final class TableHead {
    /** How far down a header is looked for. */
    private static final int HEAD_ROWS = 100;
    /** A cell that is meant as a number, even if it is not a good one. */
    private static final Pattern NUMBER_LIKE =
            Pattern.compile("(?i)[+\\-\u2212.]*(\\d.*|nan|inf(inity)?)|n/?a|null|#.*[!?A]");

    /** The columns' names; empty if the table has no header. */
    final List<String> header;

    final int width;
    final int[] columns;

    /** The line on which the data starts. */
    final long firstLine;

    TableHead(Cells cells, List<String> asked) {
        List<Cells.Line> head = firstRows(cells);
        int named = IntStream.range(0, head.size())
                .filter(i -> head.get(i).numbers() < 2
                        && Columns.areNamedIn(head.get(i).cells(), asked))
                .findFirst()
                .orElse(-1);
        int first = named >= 0
                ? named + 1
                : (int) head.stream().takeWhile(TableHead::isText).count();
        Problem.require(first < head.size(), "it has no rows of numbers");
        header = named >= 0 ? head.get(named).cells() : unnamedHeader(cells, head, first, asked);
        width = header.isEmpty()
                ? head.stream()
                        .skip(first)
                        .limit(2)
                        .mapToInt(Cells.Line::width)
                        .max()
                        .orElse(0)
                : new Cells.Line(0, header).width();
        columns = Columns.choose(header, width, asked);
        Cells.Line units = head.get(first);
        boolean hasUnits =
                units.numbers() == 0 && Arrays.stream(columns).allMatch(column -> Columns.isUnit(units.cell(column)));
        firstLine =
                1 + (hasUnits ? units.number() : first > 0 ? head.get(first - 1).number() : 0);
        if (named >= 0) {
            refuseRowsAbove(head.subList(0, named), columns);
        }
    }

    String name(int column) {
        return column < header.size() ? header.get(column) : String.valueOf(column + 1);
    }

    /** Rows that begin with # count only if no other holds a point. */
    private static List<Cells.Line> firstRows(Cells cells) {
        List<Cells.Line> bare = cells.rows().limit(HEAD_ROWS).toList();
        return bare.stream().anyMatch(row -> row.numbers() >= 2)
                ? bare
                : cells.allRows()
                        .filter(row -> row.hashed() ? row.numbers() >= 2 : row.filled() > 0)
                        .limit(HEAD_ROWS)
                        .toList();
    }

    /** A row above the data with as many cells as the data, or the last comment. */
    private static List<String> unnamedHeader(Cells cells, List<Cells.Line> head, int first, List<String> asked) {
        Cells.Line data = head.get(first);
        long start = cells.allRows()
                .filter(row -> row.numbers() >= 2
                        && row.width() == data.width()
                        && !row.cell(0).equals("#"))
                .findFirst()
                .map(Cells.Line::number)
                .filter(line -> line < data.number())
                .orElse(data.number());
        List<String> comment = cells.commentBefore(start);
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
        return names && cells.delimiter() != ' ' && cells.comment(start).indexOf(cells.delimiter()) >= 0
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
            if (!row.hashed() && Arrays.stream(columns).allMatch(column -> Numbers.isNumber(row.cell(column)))) {
                throw new Problem("line " + row.number() + " holds a point, but lies above the header");
            }
        }
    }
}
