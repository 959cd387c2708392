package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.NamedPath;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.batik.parser.ParseException;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Every drawn subpath of an SVG drawing, and then its motion paths, in the root's viewBox units. */
final class SvgReader {
    private static final Set<String> CONTAINERS = Set.of("svg", "g", "a", "switch");

    /** A drawing is read as it is shown to a reader of English. */
    private static final Pattern ENGLISH = Pattern.compile("(?i)(^|[\\s,])en\\b");

    private final Element root;
    private final Found found;
    private final Styles styles;
    private final Map<String, Element> byId = new HashMap<>();

    /** What each element that is shown gives its children, where it is first met. */
    private final IdentityHashMap<Element, SvgContext> shown = new IdentityHashMap<>();

    private long elements;
    private long bytes;

    SvgReader(Element root, Found found) throws IOException {
        this.root = root;
        this.found = found;
        try {
            styles = new Styles(root);
        } catch (StackOverflowError e) {
            throw new Problem("its CSS is nested too deeply", e);
        }
        root.getAllElements().forEach(element -> byId.putIfAbsent(element.attr("id"), element));
    }

    void read() {
        weigh(root, 1);
        visit(root, new SvgContext(new AffineTransform(), Viewport.ofRoot(root), "", true), null);
        new MotionPaths(byId, shown, styles).list(root, this::draw);
    }

    /** Follows every use without drawing, so that a drawing that multiplies itself is refused before any work. */
    private void weigh(Element element, int depth) {
        Limits.check(depth, Limits.DEPTH, "levels of nesting; perhaps a <use> refers to itself");
        Limits.check(++elements, Limits.ELEMENTS, "elements, counting the copies that <use> makes");
        bytes += element.attr("d").length()
                + element.attr("points").length()
                + element.attr("transform").length();
        Limits.check(bytes, Limits.DOCUMENT_BYTES, "bytes of path data, counting the copies that <use> makes");
        for (Element child : drawnChildren(element)) {
            weigh(child, depth + 1);
        }
    }

    private List<Element> drawnChildren(Element element) {
        if (styles.get(element, "display").equalsIgnoreCase("none") || Shapes.NAMES.contains(element.tagName())) {
            return List.of();
        }
        if (element.tagName().equals("use")) {
            String link = element.attr("href").strip();
            Element target = link.startsWith("#") && link.length() > 1 ? byId.get(link.substring(1)) : null;
            if (target == null && (link.isEmpty() || link.startsWith("#"))) {
                found.note(Xml.describe(element) + " refers to " + Text.quote(link)
                        + ", which is not in this file, and was skipped");
                return List.of();
            }
            if (target == null) {
                throw new Problem(
                        Xml.describe(element) + " refers to " + Text.quote(link) + ", which is not in this file");
            }
            return isDrawn(target) || target.tagName().equals("symbol") ? List.of(target) : List.of();
        }
        Stream<Element> children = element.children().stream().filter(SvgReader::isDrawn);
        return (element.tagName().equals("switch") ? children.limit(1) : children).toList();
    }

    private static boolean isDrawn(Element element) {
        String name = element.tagName();
        return (CONTAINERS.contains(name) || Shapes.NAMES.contains(name) || name.equals("use"))
                && !element.hasAttr("requiredExtensions")
                && (!element.hasAttr("systemLanguage")
                        || ENGLISH.matcher(element.attr("systemLanguage")).find());
    }

    private void visit(Element element, SvgContext outer, @Nullable Element use) {
        String condition = styles.fromCss(element, Styles.CONDITION);
        if (!condition.isEmpty()) {
            throw new Problem(Xml.describe(element) + ": whether or where it is drawn depends on the CSS "
                    + Text.quote(condition) + ", which only a browser can judge");
        }
        if (styles.get(element, "display").equalsIgnoreCase("none")) {
            return;
        }
        SvgContext context;
        try {
            context = enter(element, outer, use);
        } catch (Problem e) {
            throw new Problem(Xml.describe(element) + ": " + e.getMessage(), e);
        }
        shown.putIfAbsent(element, context);
        if (context.visible() && Shapes.NAMES.contains(element.tagName())) {
            draw(element, context, use != null && !Xml.label(use).isEmpty() ? Xml.label(use) : Xml.label(element));
        }
        for (Element child : drawnChildren(element)) {
            visit(child, context, element.tagName().equals("use") ? element : null);
        }
    }

    private SvgContext enter(Element element, SvgContext outer, @Nullable Element use) {
        AffineTransform transform = new AffineTransform(outer.transform());
        Viewport viewport = outer.viewport();
        String name = element.tagName();
        boolean nested = (name.equals("svg") && !element.equals(root)) || name.equals("symbol");
        Problem.require(
                (styles.fromCss(element, "offset-path") + styles.fromCss(element, "offset")).matches("(none)*"),
                "the CSS offset-path is not supported; give the path as a <path>");
        transform.concatenate(element.equals(root) ? Transforms.ofRoot(root, styles) : Transforms.of(element, styles));
        if (nested || name.equals("use")) {
            transform.translate(viewport.length(element, "x", 0), viewport.length(element, "y", 0));
        }
        if (nested) {
            double width =
                    viewport.length(use != null && use.hasAttr("width") ? use : element, "width", viewport.width());
            double height =
                    viewport.length(use != null && use.hasAttr("height") ? use : element, "height", viewport.height());
            viewport = new Viewport(width, height).enter(element, transform);
        }
        String label = name.equals("g") ? Xml.label(element) : "";
        String visibility = styles.get(element, "visibility").toLowerCase(Locale.ROOT);
        return new SvgContext(
                transform,
                viewport,
                label.isEmpty() || outer.layer().isEmpty()
                        ? outer.layer() + label
                        : outer.layer() + Found.GROUPS + label,
                visibility.equals("visible")
                        || (outer.visible() && !visibility.equals("hidden") && !visibility.equals("collapse")));
    }

    private void draw(Element shape, SvgContext context, String name) {
        boolean closeAll = found.options.closed();
        try {
            Shapes.draw(shape, context.viewport(), new Pen((drawn, closed) -> {
                double[] values = closeAll && !closed ? withClosingLine(drawn) : drawn;
                context.transform().transform(values, 0, values, 0, values.length / 2);
                if (Found.moves(values, 2)) {
                    found.add(
                            new NamedPath(
                                    name.isEmpty() ? shape.tagName() : name,
                                    context.layer(),
                                    Curve.BEZIER,
                                    2,
                                    closed || closeAll,
                                    values),
                            !name.isEmpty());
                }
            }));
        } catch (ParseException e) {
            throw new Problem(
                    Xml.describe(shape) + ": malformed " + (shape.tagName().equals("path") ? "path data" : "points")
                            + ": " + e.getMessage(),
                    e);
        } catch (Problem e) {
            throw new Problem(Xml.describe(shape) + ": " + e.getMessage(), e);
        }
    }

    private static double[] withClosingLine(double[] open) {
        int n = open.length;
        if (open[0] == open[n - 2] && open[1] == open[n - 1]) {
            return open;
        }
        double[] closed = Arrays.copyOf(open, n + 4);
        for (int i = 0; i < 4; i++) {
            closed[n + i] = open[n - 2 + i % 2] + (open[i % 2] - open[n - 2 + i % 2]) * (i < 2 ? 1 : 2) / 3;
        }
        return closed;
    }
}
