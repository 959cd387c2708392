package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * Collects the numbers of a table. A file has one decimal mark, and a cell such as 1,234 does not say which, so such
 * cells wait until another has settled it.
 */
final class Numbers {
    private static final Pattern PLAIN = Pattern.compile("[+-]?(?:\\d++[.,]?\\d*+|[.,]\\d++)(?:[eE][+-]?\\d++)?");
    private static final Pattern GROUPED = Pattern.compile(
            "[+-]?[1-9]\\d{0,2}([., '\u2019\u00A0\u202F])\\d{3}(?:\\1\\d{3}){0,4}(?:(?!\\1)([.,])\\d++)?");
    private static final Pattern EITHER = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");

    private final DoubleArrayList values = new DoubleArrayList();
    private final IntArrayList doubtfulCommas = new IntArrayList();
    private final IntArrayList doubtfulPoints = new IntArrayList();
    private String firstDoubt = "";
    private String settledAt = "";
    private char mark;

    static boolean isNumber(String cell) {
        String text = tidy(cell);
        return PLAIN.matcher(text).matches() || GROUPED.matcher(text).matches();
    }

    void add(String cell, Supplier<String> place) {
        String text = tidy(cell);
        boolean comma = text.indexOf(',') >= 0;
        int markAt = Math.max(text.lastIndexOf(','), text.lastIndexOf('.'));
        if (markAt == text.length() - 4 && EITHER.matcher(text).matches()) {
            (comma ? doubtfulCommas : doubtfulPoints).add(values.size());
            firstDoubt = comma && firstDoubt.isEmpty() ? place.get() + ": " + Text.quote(cell) : firstDoubt;
        } else if (!PLAIN.matcher(text).matches()) {
            text = ungroup(text, place);
        } else if (comma || text.indexOf('.') >= 0) {
            settle(comma ? ',' : '.', place);
        }
        double value = Double.parseDouble(text.replace(',', '.'));
        if (!(Math.abs(value) <= 1e15)) {
            throw new Problem(place.get() + ": " + Text.quote(cell) + " is too large for a coordinate");
        }
        values.add(value);
    }

    /** @param semicolons files with semicolons are written where the comma is the decimal mark */
    double[] finish(boolean semicolons) {
        if (mark == 0 && doubtfulCommas.notEmpty() && (!semicolons || doubtfulPoints.notEmpty())) {
            throw new Problem(
                    firstDoubt
                            + " may have a decimal comma or a thousands separator; save the file with decimal points and no separators");
        }
        if (mark != 0) {
            (mark == '.' ? doubtfulCommas : doubtfulPoints)
                    .forEach(i -> values.set(i, Math.rint(1000 * values.get(i))));
        }
        return values.toArray();
    }

    private String ungroup(String text, Supplier<String> place) {
        Matcher grouped = GROUPED.matcher(text);
        if (!grouped.matches()) {
            throw new Problem(place.get() + ": "
                    + (text.isEmpty() ? "the cell is empty" : Text.quote(text) + " is not a number"));
        }
        String separator = grouped.group(1);
        if (grouped.group(2) != null) {
            settle(grouped.group(2).charAt(0), place);
        } else if (".,".contains(separator)) {
            settle(separator.equals(",") ? '.' : ',', place);
        }
        return text.replace(separator, "");
    }

    private void settle(char found, Supplier<String> place) {
        if (mark == 0) {
            mark = found;
            settledAt = place.get();
        } else if (mark != found) {
            throw new Problem(place.get() + ": its decimal mark is '" + found + "', but at " + settledAt + " it is '"
                    + mark + "'");
        }
    }

    private static String tidy(String cell) {
        return cell.replace('\u2212', '-');
    }
}
