package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;

/** Numbers as programs write them: with a decimal point, and no separators. */
final class Decimals {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");
    private static final Pattern WORD = Pattern.compile("[^\\s,]+");

    private Decimals() {}

    static double number(String text, Supplier<String> what) {
        if (!NUMBER.matcher(text.strip()).matches() || !Double.isFinite(Double.parseDouble(text))) {
            throw new Problem(what.get() + " is " + Text.quote(text) + ", not a number");
        }
        return Double.parseDouble(text);
    }

    /** A list of numbers with commas or spaces between them. */
    static double[] numbers(String text, String what) {
        DoubleArrayList values = new DoubleArrayList();
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            values.add(number(word.group(), () -> "a value of " + what));
            Limits.check(values.size() / 2, Limits.POINTS, "points");
        }
        return values.toArray();
    }
}
