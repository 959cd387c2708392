package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Tells which rows of a table belong to which path. It is shown every row, and then asked. */
final class Grouping {
    private static final String BLOCKS = "blocks";
    private static final String MOVER =
            "track|trajectory|traj|agent|vehicle|veh|car|person|pers|pedestrian|ped|walker|particle|player|animal|individual|ship|mmsi|drone|robot|object|obj";
    private static final String WAY = "name|path|shape|route|trip";
    private static final String LABEL = "( ?(id|name|no|nr|number|identifier|local identifier))?";

    /** Names of columns, in words of lower case. The first rank that fits counts; the last is any other id. */
    private static final List<Pattern> RANKS = Stream.of(
                    "(" + MOVER + ")" + LABEL,
                    "id|(" + WAY + ")" + LABEL,
                    "(?!(frame|time|timestamp|step|point|pt|waypoint|wp|node|stop) id).* id")
            .map(Pattern::compile)
            .toList();

    private static final Pattern RESAMPLED = Pattern.compile("distance,x,y(,z)?(,east,north)?,path");
    private static final int MOST_CANDIDATES = 8;

    private final List<Split> splits = new ArrayList<>();
    private final boolean certain;

    /** @param asked what --group says; null to look for an id */
    Grouping(List<String> header, int width, int[] coordinates, @Nullable String asked) {
        boolean resampled =
                RESAMPLED.matcher(String.join(",", Columns.plain(header))).matches();
        certain = asked != null || resampled;
        if (BLOCKS.equals(asked)) {
            splits.add(new Split(BLOCKS, -1, 0, false));
        } else if (resampled && (asked == null || asked.equalsIgnoreCase("path"))) {
            splits.add(new Split("path", header.size() - 1, 0, true));
        } else if (asked == null) {
            for (int rank = 0; rank < RANKS.size(); rank++) {
                for (int column = 0; column < header.size() && splits.size() < MOST_CANDIDATES; column++) {
                    if (rank(header.get(column)) == rank && !ArrayUtils.contains(coordinates, column)) {
                        splits.add(new Split(header.get(column), column, rank, false));
                    }
                }
            }
        } else if (!asked.equals("none")) {
            int column = Columns.find(header, width, asked, "--group");
            splits.add(new Split(column < header.size() ? header.get(column) : asked, column, 0, false));
        }
    }

    void see(Cells.Line row) {
        splits.forEach(split -> split.see(row));
    }

    void seeEmptyRow() {
        splits.forEach(split -> split.broken = true);
    }

    /** The split of the rows into paths; null if they are all one path. */
    @Nullable
    Split choose(double[] points, int dimensions) {
        // With one mover named, any other id is of something that it passes, such as a lane.
        boolean oneMover = splits.stream().anyMatch(split -> split.rank < RANKS.size() - 1 && split.names.size() == 1);
        List<Split> fitting = splits.stream()
                .filter(split ->
                        certain || (split.fits(points, dimensions) && !(oneMover && split.rank == RANKS.size() - 1)))
                .toList();
        if (fitting.isEmpty()) {
            return null;
        }
        Split first = fitting.get(0);
        List<Split> rivals =
                fitting.stream().filter(split -> split.rank == first.rank).toList();
        Problem.require(
                rivals.stream().allMatch(split -> split.groups.equals(first.groups)),
                "its paths could go by "
                        + rivals.stream().map(split -> Text.quote(split.title)).collect(Collectors.joining(" or "))
                        + "; say which with --group COLUMN, or --group none for one path");
        Problem.require(
                first.firstBlank == 0,
                "line " + first.firstBlank + ", column " + (first.column + 1) + ": the cell is empty, but "
                        + Text.quote(first.title) + " tells the paths apart; fill it in, or give --group none");
        return first;
    }

    private static int rank(String name) {
        String words = name.length() > 100
                ? ""
                : name.replaceAll("(?<=[a-z])(?=[A-Z])|[\\W_]+", " ").strip().toLowerCase(Locale.ROOT);
        return IntStream.range(0, RANKS.size())
                .filter(rank -> RANKS.get(rank).matcher(words).matches())
                .findFirst()
                .orElse(-1);
    }

    /** One way to part the rows: by a column's values, or by empty rows. */
    static final class Split {
        final String title;

        /** The name of each group, in the order of their first rows. */
        final List<String> names = new ArrayList<>();

        /** The group of each row. */
        final IntArrayList groups = new IntArrayList();

        private final int column;
        private final int rank;
        private final boolean resampled;
        private final Map<String, Integer> numbers = new HashMap<>();
        private long firstBlank;
        private boolean broken = true;
        private boolean underWay;

        private Split(String title, int column, int rank, boolean resampled) {
            this.title = title;
            this.column = column;
            this.rank = rank;
            this.resampled = resampled;
        }

        private void see(Cells.Line row) {
            String name = column < 0 ? "" : row.cell(column);
            if (column < 0 ? broken : resampled && returnsToZero(row)) {
                numbers.remove(name);
            }
            broken = false;
            firstBlank = firstBlank == 0 && name.isEmpty() && column >= 0 && !resampled ? row.number() : firstBlank;
            groups.add(numbers.computeIfAbsent(name, key -> names.size()));
            if (groups.getLast() == names.size()) {
                names.add(resampled ? name.replaceFirst("^'(?=\\s*[=+\\-@])", "") : name);
            }
        }

        private boolean returnsToZero(Cells.Line row) {
            boolean was = underWay;
            underWay = !row.cell(0).matches("[0.,]+([eE].*)?");
            return was && !underWay;
        }

        /**
         * Whether the split makes paths: it has at least two values, and most rows are in groups that move. Names that
         * mark single waypoints of one path do not fit.
         */
        private boolean fits(double[] points, int dimensions) {
            int[] sizes = new int[names.size()];
            int[] firsts = new int[names.size()];
            BitSet moving = new BitSet();
            for (int row = 0; row < groups.size(); row++) {
                int group = groups.get(row);
                firsts[group] = sizes[group]++ == 0 ? row * dimensions : firsts[group];
                int at = row * dimensions;
                if (!names.get(group).isEmpty()
                        && IntStream.range(0, dimensions)
                                .anyMatch(axis -> points[at + axis] != points[firsts[group] + axis])) {
                    moving.set(group);
                }
            }
            int rows = moving.stream().map(group -> sizes[group]).sum();
            boolean labels = title.equalsIgnoreCase("name")
                    && moving.cardinality() == 1
                    && groups.size() - rows == names.size() - 1;
            return names.size() - (firstBlank > 0 ? 1 : 0) >= 2 && 2 * rows > groups.size() && !labels;
        }
    }
}
