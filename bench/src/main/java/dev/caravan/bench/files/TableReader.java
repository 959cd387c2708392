package dev.caravan.bench.files;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.Bounds;
import dev.caravan.bench.scenes.Curve;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/** Reads paths from a table. Within the data it skips no row that holds anything. */
final class TableReader {
    private static final Pattern SUMMARY = Pattern.compile("(?i)((grand )?totals?|sum|average|mean):?");

    private final Found found;
    private final Cells cells;
    private final TableHead head;
    private final int[] columns;
    private final Grouping grouping;

    /** GTFS gives the order of a shape's points in this column; −1 without it. */
    private final int sequence;

    private final DoubleArrayList order = new DoubleArrayList();
    private final IntArrayList lines = new IntArrayList();

    TableReader(byte[] bytes, Found found) throws IOException {
        this.found = found;
        checkRowCount(bytes);
        cells = new Cells(Disk.decode(bytes));
        head = new TableHead(cells, found.options.columns());
        int[] taken = head.columns.clone();

        boolean named = Columns.isLatitude(head.name(taken[0]))
                ? Columns.isLongitude(head.name(taken[1]))
                : Columns.isLongitude(head.name(taken[0])) && Columns.isLatitude(head.name(taken[1]));
        found.degrees =
                found.options.degrees() || (named && found.options.columns().isEmpty());
        if (named && !found.degrees) {
            found.note("the columns look like degrees, but are read as plain numbers; add --degrees for metres");
        }
        Problem.require(
                found.degrees || !found.options.heights(),
                "--heights is for a table in degrees; any other has its z already");
        if (found.degrees && taken.length == 2 && found.options.heights()) {
            taken = ArrayUtils.add(taken, Columns.height(head.header));
        } else if (found.degrees && taken.length == 2 && Columns.hasHeight(head.header)) {
            found.note(Heights.LEFT_OUT);
        }
        Arrays.stream(taken).mapToObj(head::name).forEach(found.columns::add);
        if (found.degrees && named && Columns.isLatitude(head.name(taken[0]))) {
            ArrayUtils.swap(taken, 0, 1);
        }
        columns = taken;
        grouping = new Grouping(head.header, head.width, columns, found.options.group());
        sequence = "none".equals(found.options.group())
                ? -1
                : Columns.plain(head.header).indexOf("shapeptsequence");
    }

    /** @param name the path's name, if the table is one path */
    void read(String name) {
        double[] points = points();
        int dimensions = columns.length;
        for (int row = 0; found.degrees && row < lines.size(); row++) {
            int line = lines.get(row);
            FlatMap.check(points[row * dimensions], points[row * dimensions + 1], () -> "line " + line);
        }
        Grouping.Split split = grouping.choose(points, dimensions);
        found.group = split == null ? null : split.title;
        Limits.check(split == null ? 1 : split.names.size(), Limits.PATHS, "paths");
        List<IntArrayList> groups = Stream.generate(IntArrayList::new)
                .limit(split == null ? 1 : split.names.size())
                .toList();
        IntStream.range(0, lines.size())
                .forEach(row ->
                        groups.get(split == null ? 0 : split.groups.get(row)).add(row));
        // A GTFS shape follows streets, from corner to corner.
        Curve usual = Columns.plain(head.header).contains("shapeptlat") ? Curve.POLYLINE : Curve.CENTRIPETAL;
        for (int group = 0; group < groups.size(); group++) {
            IntArrayList rows = groups.get(group);
            if (sequence >= 0) {
                rows.sortThis((a, b) -> order.get(a) == order.get(b)
                        ? Integer.compare(a, b)
                        : Double.compare(order.get(a), order.get(b)));
            }
            double[] own = IntStream.range(0, rows.size() * dimensions)
                    .mapToDouble(i -> points[rows.get(i / dimensions) * dimensions + i % dimensions])
                    .toArray();
            String given = split == null ? name : split.names.get(group);
            String shown = given.isEmpty() ? "block " + (group + 1) : given;
            if (split == null || Found.moves(own, dimensions)) {
                found.add(found.options.path(shown, "", usual, dimensions, false, own), !given.isEmpty());
            } else {
                found.note(Text.quote(shown) + " never moves and was left out");
            }
        }
        noteIfLikeDegrees();
    }

    private double[] points() {
        Numbers numbers = new Numbers();
        Cells.Line last = new Cells.Line(0, List.of());
        int least = -1;
        long firstHashed = 0;
        boolean numbered = false;
        for (Iterator<Cells.Line> rows = cells.allRows()
                        .filter(row -> row.number() >= head.firstLine)
                        .iterator();
                rows.hasNext(); ) {
            Cells.Line row = rows.next();
            if (row.hashed() && !isData(row)) {
                continue;
            }
            if (row.filled() == 0) {
                grouping.seeEmptyRow();
                continue;
            }
            for (int column : columns) {
                numbers.add(row.cell(column), () -> "line " + row.number() + ", column " + (column + 1));
            }
            least = least >= 0
                    ? least
                    : IntStream.range(0, row.width())
                                    .filter(i -> Numbers.isNumber(row.cell(i)))
                                    .max()
                                    .orElse(0)
                            + 1;
            checkWidth(row, least);
            if (sequence >= 0) {
                order.add(Decimals.number(
                        row.cell(sequence).replace(',', '.'),
                        () -> "line " + row.number() + ", column " + (sequence + 1)));
            }
            firstHashed = firstHashed == 0 && row.hashed() ? row.number() : firstHashed;
            numbered |= Numbers.isNumber(row.cell(0));
            grouping.see(row);
            lines.add((int) row.number());
            last = row;
        }
        Problem.require(last.number() > 0, "it has no rows of numbers");
        if (firstHashed > 0 && numbered) {
            found.note("line " + firstHashed + " begins with #, but fits the table, and was read as data");
        }
        Problem.require(
                last.cells().stream().noneMatch(cell -> SUMMARY.matcher(cell).matches()),
                "line " + last.number() + " looks like a row of totals, not a waypoint; remove it, or relabel it");
        return numbers.finish(cells.delimiter() == ';');
    }

    /**
     * A row that begins with # is no comment if it fits the table, as with a colour or an id in its first column. If that
     * cell is one word, a row with a bad coordinate fits too, and so is refused and not lost.
     */
    private boolean isData(Cells.Line row) {
        long numbers = Arrays.stream(columns)
                .filter(column -> Numbers.isNumber(row.cell(column)))
                .count();
        boolean labelled = row.cell(0).matches("#\\w+") && !ArrayUtils.contains(columns, 0);
        return row.width() <= head.width
                && row.cells().size() >= head.width
                && !(cells.delimiter() == ' ' && row.cell(0).equals("#"))
                && numbers >= (labelled ? 1 : columns.length);
    }

    /** With a cell too many or too few, the others may have slipped into the wrong columns. */
    private void checkWidth(Cells.Line row, int least) {
        if (row.width() > head.width || row.cells().size() < least) {
            throw new Problem("line " + row.number() + ", column " + (Math.min(head.width, row.width()) + 1)
                    + ": the row has " + row.width() + " cells, but "
                    + (head.header.isEmpty() ? "the first rows have " : "the header has ") + head.width);
        }
    }

    /** A small patch, well away from the origin, where degrees could be. */
    private void noteIfLikeDegrees() {
        Bounds bounds = new Bounds(found.paths);
        double extent = Math.max(bounds.extent(0), bounds.extent(1));
        double x = Math.abs(bounds.centre(0));
        double y = Math.abs(bounds.centre(1));
        if (!found.degrees
                && found.notes().isEmpty()
                && extent < 0.5
                && Math.max(x, y) > 5
                && Math.max(x, y) <= 180
                && Math.min(x, y) <= 90) {
            found.note(
                    "the numbers look like degrees, but are read as plain numbers; add --degrees, longitude first, for metres");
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
