package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** The size that an SVG element's percentages refer to. It is NaN if the drawing does not give one. */
record Viewport(double width, double height) {
    private static final Pattern LENGTH = Pattern.compile("(?s)(.*?)(px|pt|pc|mm|cm|in|%)?");
    private static final Map<String, Double> PIXELS =
            Map.of("px", 1.0, "pt", 96 / 72.0, "pc", 16.0, "mm", 96 / 25.4, "cm", 96 / 2.54, "in", 96.0);

    static Viewport ofRoot(Element svg) {
        double[] box = viewBox(svg);
        return box.length == 4
                ? new Viewport(box[2], box[3])
                : new Viewport(rootLength(svg, "width"), rootLength(svg, "height"));
    }

    /** The middle of the root's box, in the root's own units. */
    static Point2D middle(Element svg) {
        double[] box = Arrays.copyOf(viewBox(svg), 2);
        Viewport size = ofRoot(svg);
        return new Point2D.Double(box[0] + size.width / 2, box[1] + size.height / 2);
    }

    /** A length attribute in user units. */
    double length(Element element, String attribute, double absent) {
        String text = element.attr(attribute).strip();
        Matcher parts = LENGTH.matcher(text);
        if (text.isEmpty() || text.equals("auto") || !parts.matches()) {
            return absent;
        }
        double value = Decimals.number(parts.group(1), () -> attribute);
        String unit = Objects.requireNonNullElse(parts.group(2), "px");
        double whole = attribute.equals("r")
                ? Math.hypot(width, height) / Math.sqrt(2)
                : attribute.matches(".*(x|width).*") ? width : height;
        Problem.require(
                !unit.equals("%") || !Double.isNaN(whole),
                attribute + " is a percentage, but the drawing has no viewBox or size");
        return value * PIXELS.getOrDefault(unit, whole / 100);
    }

    /** Fits the viewBox of a nested svg or a symbol into this size, and returns the viewport inside it. */
    Viewport enter(Element element, AffineTransform transform) {
        double[] box = viewBox(element);
        if (box.length == 0) {
            return this;
        }
        Problem.require(!Double.isNaN(width + height), "it has a viewBox, but no size to fit it into");
        String rule = element.attr("preserveAspectRatio");
        double scaleX = width / box[2];
        double scaleY = height / box[3];
        if (!rule.contains("none")) {
            scaleX = rule.contains("slice") ? Math.max(scaleX, scaleY) : Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        transform.translate(
                alignment(rule, "x") * (width - scaleX * box[2]), alignment(rule, "Y") * (height - scaleY * box[3]));
        transform.scale(scaleX, scaleY);
        transform.translate(-box[0], -box[1]);
        return new Viewport(box[2], box[3]);
    }

    private static double alignment(String rule, String axis) {
        return rule.contains(axis + "Min") ? 0 : rule.contains(axis + "Max") ? 1 : 0.5;
    }

    private static double rootLength(Element svg, String attribute) {
        return svg.attr(attribute).matches(".*(%|em|ex|vw|vh)\\s*")
                ? Double.NaN
                : new Viewport(0, 0).length(svg, attribute, Double.NaN);
    }

    private static double[] viewBox(Element element) {
        double[] box = Decimals.numbers(element.attr("viewBox"), "viewBox");
        Problem.require(
                box.length == 0 || (box.length == 4 && box[2] > 0 && box[3] > 0),
                "viewBox needs x, y, and a width and height above 0");
        return box;
    }
}
