package dev.caravan.bench.files;

import dev.caravan.bench.base.Text;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.nodes.Element;
import org.jsoup.parser.ParseSettings;
import org.jsoup.parser.Tag;
import org.xml.sax.Attributes;

/** A small XML document as a tree, which is jsoup's, for its CSS selectors. It keeps no text but that of style sheets. */
final class Xml extends XmlHandler {
    private static final String LINE = "caravan-line";
    private static final Map<String, String> PREFIXES = Map.of(
            "", "", "http://www.w3.org/1999/xlink", "", "http://www.inkscape.org/namespaces/inkscape", "inkscape-");

    private final Deque<Element> open = new ArrayDeque<>(List.of(element("document")));

    private int count;

    static Element read(byte[] bytes) throws IOException {
        Limits.checkDocument(bytes.length);
        Xml handler = new Xml();
        handler.parse(bytes);
        return handler.open.element().child(0);
    }

    static Element element(String name) {
        return new Element(Tag.valueOf(name, ParseSettings.preserveCase), "");
    }

    /** Names an element in a message. */
    static String describe(Element element) {
        String id = element.attr("id");
        return (element.hasAttr(LINE) ? "line " + element.attr(LINE) + ", " : "") + "<" + element.tagName()
                + (id.isEmpty() ? "" : " id=" + Text.quote(id)) + ">";
    }

    /** The name that a drawing's author gave an element; empty if none. */
    static String label(Element element) {
        return StringUtils.defaultString(StringUtils.firstNonEmpty(
                element.attr("inkscape-label"), element.attr("data-name"), element.attr("id")));
    }

    @Override
    void start(String uri, String name, Attributes attributes) {
        Limits.check(++count, Limits.ELEMENTS, "elements");

        Element element = element(uri.isEmpty() || uri.equals("http://www.w3.org/2000/svg") ? name : "foreign");
        for (int i = 0; i < attributes.getLength(); i++) {
            String prefix = PREFIXES.get(attributes.getURI(i));
            // href wins over xlink:href.
            if (prefix != null
                    && (attributes.getURI(i).isEmpty()
                            || attributes.getIndex("", prefix + attributes.getLocalName(i)) < 0)) {
                element.attributes().put(prefix + attributes.getLocalName(i), attributes.getValue(i));
            }
        }
        element.attributes().put(LINE, String.valueOf(line()));
        open.element().appendChild(element);
        open.push(element);
    }

    @Override
    void end(String name) {
        open.pop();
    }

    @Override
    public void characters(char[] text, int start, int length) {
        if (open.element().tagName().equals("style")) {
            open.element().appendText(new String(text, start, length));
        }
    }
}
