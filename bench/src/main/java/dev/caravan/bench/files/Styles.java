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
import java.util.Set;
import java.util.regex.Pattern;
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
    private static final Set<String> PROPERTIES = Set.of("display", "visibility", "transform", "transform-origin");
    private static final Pattern MENTIONED = Pattern.compile("(?i)display|visibility|transform");
    private static final int STYLE_BYTES = 1_000_000;
    private static final long MATCHES = 20_000_000;

    private final IdentityHashMap<Element, Map<String, String>> values = new IdentityHashMap<>();
    private final Map<String, List<Property>> inline = new HashMap<>();
    private final List<Rule> rules = new ArrayList<>();
    private final CSSOMParser parser = new CSSOMParser();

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
                collect(parser.parseStyleSheet(new InputSource(new StringReader(lean)), null)
                        .getCssRules()
                        .getRules());
            }
        }
        Limits.check((long) rules.size() * all.size(), MATCHES, "CSS rules times elements");
        rules.sort((a, b) ->
                a.selector().getSelectorSpecificity().compareTo(b.selector().getSelectorSpecificity()));
        for (boolean important : new boolean[] {false, true}) {
            for (Rule rule : rules) {
                matches(root, rule.selector()).forEach(element -> apply(element, rule.properties(), important));
            }
            for (Element element : all) {
                apply(element, inline(element.attr("style")), important);
            }
        }
    }

    /** From CSS, or else from the attribute of that name; empty if neither says. */
    String get(Element element, String property) {
        return values.getOrDefault(element, Map.of())
                .getOrDefault(property, element.attr(property))
                .strip();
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

    private void collect(List<AbstractCSSRuleImpl> found) {
        for (AbstractCSSRuleImpl rule : found) {
            if (rule instanceof CSSStyleRuleImpl style
                    && !relevant(style.getStyle()).isEmpty()) {
                style.getSelectors().forEach(selector -> rules.add(new Rule(selector, relevant(style.getStyle()))));
            } else if (rule instanceof CSSMediaRuleImpl media
                    && media.getMediaList().getMediaText().matches("screen|all")) {
                collect(media.getCssRules().getRules());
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
                        && PROPERTIES.contains(property.getName().toLowerCase(Locale.ROOT)))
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

    private void apply(Element element, List<Property> properties, boolean important) {
        for (Property property : properties) {
            if (property.isImportant() == important) {
                values.computeIfAbsent(element, key -> new HashMap<>())
                        .put(
                                property.getName().toLowerCase(Locale.ROOT),
                                property.getValue().getCssText());
            }
        }
    }

    private record Rule(Selector selector, List<Property> properties) {}
}
