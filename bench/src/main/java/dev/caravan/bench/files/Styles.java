package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.htmlunit.cssparser.dom.AbstractCSSRuleImpl;
import org.htmlunit.cssparser.dom.CSSMediaRuleImpl;
import org.htmlunit.cssparser.dom.CSSStyleDeclarationImpl;
import org.htmlunit.cssparser.dom.CSSStyleRuleImpl;
import org.htmlunit.cssparser.dom.Property;
import org.htmlunit.cssparser.parser.CSSErrorHandler;
import org.htmlunit.cssparser.parser.CSSOMParser;
import org.htmlunit.cssparser.parser.CSSParseException;
import org.htmlunit.cssparser.parser.InputSource;
import org.htmlunit.cssparser.parser.selector.Selector;
import org.jsoup.nodes.Element;
import org.jsoup.select.Selector.SelectorParseException;

/** The CSS cascade of a drawing, for the few properties that decide whether and where a shape is drawn. */
final class Styles implements CSSErrorHandler {
    /** Set on an element that a rule would change under a condition that only a browser can judge. */
    static final String CONDITION = "@";

    private static final String GEOMETRY = "d|r|[cr]?[xy]|width|height";
    private static final String PLACING =
            "display|visibility|transform(-origin|-box)?|translate|rotate|scale|offset(-path)?";
    private static final Pattern PROPERTY = Pattern.compile("(?i)" + PLACING + "|" + GEOMETRY);
    private static final Pattern MENTIONED =
            Pattern.compile("(?<![\\w-])(?:" + PROPERTY + ")\\s*+:", Pattern.CASE_INSENSITIVE);
    private static final Pattern CONDITIONAL = Pattern.compile("(?i)@(supports|layer|container|scope)\\b");

    /** The geometry that CSS can set, by shape. */
    private static final Map<String, String> SHAPED =
            Map.of("path", "d", "circle", "r|c[xy]", "ellipse", "[cr][xy]", "rect", "r?[xy]|width|height");

    private static final int STYLE_BYTES = 1_000_000;
    private static final long MATCHES = 20_000_000;

    private final IdentityHashMap<Element, Map<String, String>> values = new IdentityHashMap<>();
    private final Map<String, List<Property>> inline = new HashMap<>();
    private final List<Rule> rules = new ArrayList<>();
    private final CSSOMParser parser = new CSSOMParser();
    private int conditionals;

    Styles(Element root) throws IOException {
        parser.setErrorHandler(this);
        List<Element> all = root.getAllElements();
        long bytes = 0;
        for (Element element : all) {
            String sheet = element.tagName().equals("style") ? element.wholeText() : "";
            if (MENTIONED.matcher(sheet).find()) {
                // Embedded fonts and images are large, and of no interest.
                String lean = sheet.replaceAll("url\\([^)]*+\\)", "url(x)");
                bytes += lean.length();
                Limits.check(bytes, STYLE_BYTES, "bytes of style sheets");
                collect(parse(lean), element.attr("media"), "");
            }
        }
        Limits.check((long) rules.size() * all.size(), MATCHES, "CSS rules times elements");
        rules.sort((a, b) ->
                a.selector().getSelectorSpecificity().compareTo(b.selector().getSelectorSpecificity()));
        for (boolean important : new boolean[] {false, true}) {
            for (Rule rule : rules) {
                matches(root, rule.selector())
                        .forEach(element -> apply(element, rule.properties(), important, rule.condition()));
            }
            for (Element element : all) {
                apply(element, inline(element.attr("style")), important, "");
            }
        }
    }

    /** A property's value from CSS, or else from the attribute of that name; empty if neither says. */
    String get(Element element, String property) {
        return values.getOrDefault(element, Map.of())
                .getOrDefault(property, element.attr(property))
                .strip();
    }

    /** A property's value from CSS; empty if CSS does not say. */
    String fromCss(Element element, String property) {
        return values.getOrDefault(element, Map.of()).getOrDefault(property, "").strip();
    }

    @Override
    public void warning(CSSParseException e) {
        // CSS says to skip what cannot be parsed, and every viewer does.
    }

    @Override
    public void error(CSSParseException e) {
        warning(e);
    }

    @Override
    public void fatalError(CSSParseException e) {
        throw new Problem("its CSS cannot be read: " + e.getMessage(), e);
    }

    private List<AbstractCSSRuleImpl> parse(String sheet) throws IOException {
        return parser.parseStyleSheet(new InputSource(new StringReader(sheet)), null)
                .getCssRules()
                .getRules();
    }

    /** Rules for any screen apply, and those for print do not. */
    private void collect(List<AbstractCSSRuleImpl> found, String media, String outer) throws IOException {
        List<String> queries = Stream.of(media.toLowerCase(Locale.ROOT).split(",", -1))
                .map(query -> query.strip().replaceFirst("^only\\s+", ""))
                .toList();
        if (queries.stream().allMatch(query -> query.matches("(?s)(print|speech)\\b.*|not (all|screen)"))) {
            return;
        }
        String condition =
                queries.stream().anyMatch(query -> query.matches("|all|screen|not print")) ? outer : "@media " + media;
        for (AbstractCSSRuleImpl rule : found) {
            if (rule instanceof CSSStyleRuleImpl style
                    && !relevant(style.getStyle()).isEmpty()) {
                style.getSelectors()
                        .forEach(selector -> rules.add(new Rule(selector, relevant(style.getStyle()), condition)));
            } else if (rule instanceof CSSMediaRuleImpl inner) {
                collect(inner.getCssRules().getRules(), inner.getMediaList().getMediaText(), condition);
            } else if (CONDITIONAL.matcher(rule.getCssText()).lookingAt()
                    && rule.getCssText().contains("{")) {
                String text = rule.getCssText();
                Limits.check(++conditionals, Limits.DEPTH, "conditional rules of CSS");
                collect(
                        parse(text.substring(text.indexOf('{') + 1).replaceFirst("}\\s*$", "")),
                        "",
                        text.substring(0, text.indexOf('{')).strip());
            }
        }
    }

    private List<Property> inline(String style) throws IOException {
        if (!inline.containsKey(style) && MENTIONED.matcher(style).find()) {
            Limits.check(style.length(), STYLE_BYTES, "bytes of a style");
            inline.put(style, relevant(parser.parseStyleDeclaration(style)));
        }
        return inline.getOrDefault(style, List.of());
    }

    private static List<Property> relevant(CSSStyleDeclarationImpl style) {
        return style.getProperties().stream()
                .filter(property -> property.getValue() != null
                        && PROPERTY.matcher(property.getName()).matches())
                .toList();
    }

    private static List<Element> matches(Element root, Selector selector) {
        String query = selector.toString();
        try {
            // jsoup ignores the case of a class, and minifiers use both a and A.
            return root.select(
                    query.contains("[") ? query : query.replaceAll("\\.([\\w-]+)", "[class~=(^|\\\\s)$1(\\\\s|\\$)]"));
        } catch (SelectorParseException stateOfAViewer) {
            return List.of(); // Such as :hover.
        }
    }

    /** Geometry goes straight into the attribute, over which it wins. */
    private void apply(Element element, List<Property> properties, boolean important, String condition) {
        for (Property property : properties) {
            String name = property.getName().toLowerCase(Locale.ROOT);
            String value = property.getValue().getCssText();
            boolean geometry = name.matches(GEOMETRY);
            if (property.isImportant() != important
                    || (geometry && !name.matches(SHAPED.getOrDefault(element.tagName(), "")))) {
                continue;
            }
            Map<String, String> own = values.computeIfAbsent(element, key -> new HashMap<>());
            if (!condition.isEmpty() || value.contains("var(")) {
                own.put(CONDITION, condition.isEmpty() ? name + ": " + value : condition);
            } else if (geometry) {
                element.attr(name, value.replaceFirst("(?s)^path\\([\"'](.*)[\"']\\)$", "$1"));
            } else {
                own.put(name, value);
            }
        }
    }

    private record Rule(Selector selector, List<Property> properties, String condition) {}
}
