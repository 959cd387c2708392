package dev.caravan.bench.base;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.regex.Pattern;

/** Numbers and users' words as text, the same in every locale. */
public final class Text {
    private static final Pattern CONTROL =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069\\uFFFE\\uFFFF\\p{Cs}]+");

    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]");

    private Text() {}

    /** Three significant digits, but every digit before the point. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "-" : value > 0 ? "inf" : "-inf";
        }
        if (value != 0 && (Math.abs(value) < 1e-4 || Math.abs(value) >= 1e12)) {
            return String.format(Locale.ROOT, "%.1e", value);
        }
        return Math.abs(value) >= 100 ? String.format(Locale.ROOT, "%,.0f", value) : digits(value, 3);
    }

    public static String digits(double value, int significant) {
        return new BigDecimal(value)
                .round(new MathContext(significant))
                .stripTrailingZeros()
                .toPlainString();
    }

    public static String percent(double share) {
        return Double.isNaN(share) ? "-" : number(100 * share) + "%";
    }

    /** A ratio as a signed percentage: 1.1 is +10.0%. */
    public static String change(double ratio) {
        return Double.isFinite(ratio) ? String.format(Locale.ROOT, "%+.1f%%", 100 * (ratio - 1)) : "?";
    }

    /** Text on one line, with nothing in it that steers a terminal. */
    public static String line(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }

    /** The text as a cell of a table. An apostrophe keeps a spreadsheet from running the text as a formula. */
    public static String cell(String text) {
        String line = line(text);
        return FORMULA.matcher(line).lookingAt() ? "'" + line : line;
    }

    /** Quoted, and short enough for an error message. */
    public static String quote(String text) {
        return '"' + line(text.length() > 60 ? text.substring(0, 57) + "..." : text) + '"';
    }

    public static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
