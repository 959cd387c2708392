package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the columns that hold the coordinates. */
final class Columns {
    private static final String UNIT =
            "[cmk]?m|met(?:er|re)s?|px|pixels?|ft|feet|in|inch(?:es)?|yd|mi|deg(?:rees)?|°|units?|tiles?";
    private static final String PLACE = "pos|position|coord|coordinate|point|world|location";
    private static final Pattern AXIS =
            Pattern.compile("(?i)(?:(?:p|" + PLACE + "|.*[._]position)[ _.]?)?([xyz])(?:[ _.-]?(?:" + PLACE
                    + "))?(?:(?:[ _]| ?/ ?| in )(?:" + UNIT + ")|\\s*[(\\[].*[)\\]])?");
    private static final String DEGREES = "(?i)(?:(?:" + PLACE
            + "|shape[ _]?pt|stop|pt|gps|gnss|geo|wgs84|decimal|vehicle)[ _.-]?)?(?:%s)(?:[ _]?[(\\[]?(?:deg(?:rees)?|°|dd|wgs84)[)\\]]?)?";
    private static final Pattern LATITUDE = Pattern.compile(DEGREES.formatted("lat|latitude"));
    private static final Pattern LONGITUDE = Pattern.compile(DEGREES.formatted("lon|lng|long|longitude"));
    private static final Pattern HEIGHT = Pattern.compile(
            "(?i)(?:(?:gps|gnss|geo)[ _.-]?)?(?:z|h|ele|elev|elevation|alt|altitude|height)(?:[ _.-]?[(\\[]?(" + UNIT
                    + ")[)\\]]?)?");
    private static final Pattern UNIT_CELL =
            Pattern.compile("(?i)" + UNIT + "|float|double|number|[(\\[]\\D.*[)\\]]|:?-+:?");

    private Columns() {}

    /** The names as a program writes them, before a spreadsheet's user has changed their case or spaced them. */
    static List<String> plain(List<String> header) {
        return header.stream()
                .map(name -> name.toLowerCase(Locale.ROOT).replaceAll("[\\s_]", ""))
                .toList();
    }

    static boolean isUnit(String cell) {
        return UNIT_CELL.matcher(cell).matches();
    }

    static boolean isLatitude(String name) {
        return LATITUDE.matcher(name).matches();
    }

    static boolean isLongitude(String name) {
        return LONGITUDE.matcher(name).matches();
    }

    static boolean hasHeight(List<String> header) {
        return header.stream().anyMatch(HEIGHT.asMatchPredicate());
    }

    /** The column of heights, which must be in metres. */
    static int height(List<String> header) {
        Problem.require(hasHeight(header), "no column is named as a height; give three with --columns, and --degrees");
        int column = only(header, "the height", where(header, HEIGHT.asMatchPredicate()));
        Matcher name = HEIGHT.matcher(header.get(column));
        Problem.require(
                name.matches() && (name.group(1) == null || name.group(1).matches("(?i)m|met.*")),
                "the heights in " + Text.quote(header.get(column)) + " are not in metres");
        return column;
    }

    /** Whether these cells name the coordinates, or the columns that the user asked for. */
    static boolean areNamedIn(List<String> cells, List<String> asked) {
        List<String> names = asked.stream().filter(word -> !isPosition(word)).toList();
        return names.isEmpty()
                ? hasAxes(cells) || hasDegrees(cells)
                : names.stream().allMatch(name -> !named(cells, name).isEmpty());
    }

    /** @param header empty if there is none */
    static int[] choose(List<String> header, int width, List<String> asked) {
        if (!asked.isEmpty()) {
            int[] columns = asked.stream()
                    .mapToInt(word -> find(header, width, word, "--columns"))
                    .toArray();
            Problem.require(
                    columns.length >= 2
                            && columns.length <= 3
                            && Arrays.stream(columns).distinct().count() == columns.length,
                    "--columns needs two or three different columns, as in x,y or 2,3,4");
            return columns;
        }
        // What resample writes for a file of degrees has the degrees in x and y.
        if (String.join(",", plain(header)).matches("distance,x,y(,z)?,east,north(,path)?")) {
            return Stream.of("east", "north", "z")
                    .mapToInt(plain(header)::indexOf)
                    .filter(column -> column >= 0)
                    .toArray();
        }
        if (!hasAxes(header) && hasDegrees(header)) {
            return IntStream.of(
                            only(header, "the longitude", where(header, Columns::isLongitude)),
                            only(header, "the latitude", where(header, Columns::isLatitude)))
                    .sorted()
                    .toArray();
        }
        if (hasAxes(header)) {
            return Stream.of("x", "y", "z")
                    .filter(name -> !axis(header, name).isEmpty())
                    .mapToInt(name -> only(header, name, axis(header, name)))
                    .toArray();
        }
        Problem.require(width > 1, "it has only one column, and a point needs two");
        boolean unnamed =
                Stream.of("x", "y", "z").allMatch(name -> axis(header, name).isEmpty());
        Problem.require(
                (width == 2 && unnamed) || (width == 3 && header.isEmpty()),
                (header.isEmpty()
                                ? "it has " + width + " columns and no header"
                                : "its header " + list(header) + " does not name both x and y")
                        + "; say which are the coordinates, as in --columns 1,2");
        return IntStream.range(0, width).toArray();
    }

    private static boolean hasAxes(List<String> header) {
        return !axis(header, "x").isEmpty() && !axis(header, "y").isEmpty();
    }

    private static boolean hasDegrees(List<String> header) {
        return header.stream().anyMatch(Columns::isLatitude) && header.stream().anyMatch(Columns::isLongitude);
    }

    static int find(List<String> header, int width, String word, String option) {
        if (isPosition(word)) {
            int column = Integer.parseInt(word);
            Problem.require(
                    column >= 1 && column <= width,
                    option + " asks for column " + word + ", but the columns are 1 to " + width);
            return column - 1;
        }
        List<Integer> found = named(header, word);
        Problem.require(
                !found.isEmpty(),
                "no column is named " + Text.quote(word) + "; "
                        + (header.isEmpty() ? "there is no header, so use numbers" : "there are " + list(header)));
        return only(header, word, found);
    }

    private static int only(List<String> header, String name, List<Integer> found) {
        Problem.require(
                found.size() == 1,
                "more than one column could be " + name + " in " + list(header) + "; choose by number with --columns");
        return found.get(0);
    }

    private static boolean isPosition(String word) {
        return word.matches("\\d{1,9}");
    }

    private static List<Integer> named(List<String> header, String name) {
        return Stream.of(where(header, name::equals), where(header, name::equalsIgnoreCase), axis(header, name))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static List<Integer> axis(List<String> header, String name) {
        List<Integer> bare = where(header, name::equalsIgnoreCase);
        return !bare.isEmpty()
                ? bare
                : where(header, cell -> {
                    Matcher matcher = AXIS.matcher(cell);
                    return cell.length() < 200
                            && matcher.matches()
                            && matcher.group(1).equalsIgnoreCase(name);
                });
    }

    private static List<Integer> where(List<String> header, Predicate<String> test) {
        return IntStream.range(0, header.size())
                .filter(i -> test.test(header.get(i)))
                .boxed()
                .toList();
    }

    private static String list(List<String> header) {
        return header.stream().limit(30).map(Text::quote).collect(Collectors.joining(", "));
    }
}
