package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.batik.parser.AWTTransformProducer;
import org.apache.batik.parser.ParseException;
import org.jsoup.nodes.Element;

/** Where an SVG element's transforms put it. Batik parses SVG's own functions, and CSS's are first reworded as those. */
final class Transforms {
    private static final Pattern FUNCTION = Pattern.compile("(\\w++)\\s*+\\(([^()]*+)\\)");
    private static final Pattern UNIT = Pattern.compile("(?i)(.*[\\d.])(px|deg|turn|grad|rad)");
    private static final Map<String, Double> UNITS = Map.of("turn", 360.0, "grad", 0.9, "rad", 180 / Math.PI);
    private static final Map<String, String> CSS = Map.ofEntries(
            Map.entry("translatex", "translate(%s 0)"),
            Map.entry("translatey", "translate(0 %s)"),
            Map.entry("translatez", ""),
            Map.entry("translate3d", "translate(%s %s)"),
            Map.entry("scalex", "scale(%s 1)"),
            Map.entry("scaley", "scale(1 %s)"),
            Map.entry("scale3d", "scale(%s %s)"),
            Map.entry("rotatez", "rotate(%s)"),
            Map.entry("skewx", "skewX(%s)"),
            Map.entry("skewy", "skewY(%s)"));

    private Transforms() {}

    /** The properties translate, rotate and scale act outside transform, in that order. */
    static AffineTransform of(Element element, Styles styles) {
        AffineTransform all = new AffineTransform();
        for (String property : List.of("translate", "rotate", "scale")) {
            String value = styles.fromCss(element, property);
            if (!value.isEmpty() && !value.equals("none")) {
                all.concatenate(parse(property + "(" + value + ")"));
            }
        }
        String text = styles.get(element, "transform");
        if (!text.isEmpty() && !text.equals("none")) {
            all.concatenate(parse(text));
        }
        if ((all.getType() & ~AffineTransform.TYPE_TRANSLATION) != 0) {
            String advice = " is not supported; flatten the transforms when you export";
            Problem.require(
                    styles.get(element, "transform-origin").matches("(?i)(?:(?:0(?:px|%)?|left|top)\\s*+)*+"),
                    "transform-origin" + advice);
            Problem.require(styles.fromCss(element, "transform-box").matches("|view-box"), "transform-box" + advice);
        }
        return all;
    }

    /** The root's transform acts about the middle of its box, and in the page's pixels. */
    static AffineTransform ofRoot(Element root, Styles styles) {
        AffineTransform own = of(root, styles);
        if (own.isIdentity()) {
            return own;
        }
        Point2D middle = Viewport.middle(root);
        Problem.require(
                own.getTranslateX() == 0
                        && own.getTranslateY() == 0
                        && Double.isFinite(middle.getX() + middle.getY())
                        && !root.attr("preserveAspectRatio").matches(".*(none|Min|Max).*")
                        && styles.get(root, "transform-origin").isEmpty(),
                "this transform on the root depends on the page around the drawing; put it on a group");
        AffineTransform about = AffineTransform.getTranslateInstance(middle.getX(), middle.getY());
        about.concatenate(own);
        about.translate(-middle.getX(), -middle.getY());
        return about;
    }

    private static AffineTransform parse(String text) {
        try {
            return AWTTransformProducer.createAffineTransform(
                    FUNCTION.matcher(text).replaceAll(function -> Matcher.quoteReplacement(reword(function))));
        } catch (ParseException | IllegalArgumentException e) {
            throw new Problem("malformed transform, or one that is not supported: " + Text.quote(text), e);
        }
    }

    private static String reword(MatchResult function) {
        String name = function.group(1).toLowerCase(Locale.ROOT);
        String[] values = Stream.of(function.group(2).strip().split("[\\s,]+", -1))
                .map(Transforms::plain)
                .toArray(String[]::new);
        return CSS.containsKey(name)
                ? CSS.get(name).formatted((Object[]) values)
                : name + "(" + String.join(" ", values) + ")";
    }

    private static String plain(String value) {
        Matcher unit = UNIT.matcher(value);
        return unit.matches()
                ? String.valueOf(Double.parseDouble(unit.group(1))
                        * UNITS.getOrDefault(unit.group(2).toLowerCase(Locale.ROOT), 1.0))
                : value;
    }
}
