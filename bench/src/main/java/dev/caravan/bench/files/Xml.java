package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.jsoup.nodes.Element;
import org.jsoup.parser.ParseSettings;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Reads XML strictly, within the limits, and without opening anything outside the file. The tree is jsoup's, for its CSS
 * selectors. It keeps no text but that of style sheets.
 */
final class Xml extends DefaultHandler {
    private static final String LINE = "caravan-line";
    private static final Pattern NUMBER = Pattern.compile("[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");
    private static final Map<String, String> PREFIXES = Map.of(
            "", "", "http://www.w3.org/1999/xlink", "", "http://www.inkscape.org/namespaces/inkscape", "inkscape-");

    private final Deque<Element> open = new ArrayDeque<>(List.of(element("document")));
    private @Nullable Locator locator;
    private int count;

    static Element read(byte[] bytes) throws IOException {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setNamespaceAware(true);
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            SAXParser parser = factory.newSAXParser();
            // The JDK's own limits differ between releases.
            parser.setProperty("jdk.xml.entityExpansionLimit", "64000");
            parser.setProperty("jdk.xml.totalEntitySizeLimit", "10000000");
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "10000000");
            parser.setProperty("jdk.xml.maxElementDepth", "0");
            int blank = 0;
            while (blank < bytes.length && " \t\r\n".indexOf(bytes[blank]) >= 0) {
                blank++; // Pasted files often have a blank line before the declaration.
            }
            boolean declared = bytes.length > blank + 1 && bytes[blank + 1] == '?';
            Xml handler = new Xml();
            parser.parse(new ByteArrayInputStream(bytes, declared ? blank : 0, bytes.length), handler);
            return handler.open.element().child(0);
        } catch (SAXParseException e) {
            throw new Problem(
                    "line " + e.getLineNumber() + ", column " + e.getColumnNumber() + ": not valid XML: "
                            + e.getMessage(),
                    e);
        } catch (SAXException | ParserConfigurationException e) {
            throw new Problem("not valid XML: " + e.getMessage(), e);
        }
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

    static double number(String text, String what) {
        if (!NUMBER.matcher(text.strip()).matches() || !Double.isFinite(Double.parseDouble(text))) {
            throw new Problem(what + " is " + Text.quote(text) + ", not a number");
        }
        return Double.parseDouble(text);
    }

    /** A list of numbers with commas or spaces between them. */
    static double[] numbers(String text, String what) {
        DoubleArrayList values = new DoubleArrayList();
        for (Matcher word = Pattern.compile("[^\\s,]+").matcher(text); word.find(); ) {
            values.add(number(word.group(), "a value of " + what));
            Limits.check(values.size() / 2, Limits.POINTS, "points");
        }
        return values.toArray();
    }

    @Override
    public void setDocumentLocator(Locator given) {
        locator = given;
    }

    @Override
    public void startElement(String uri, String name, String qualified, Attributes attributes) {
        Limits.check(++count, Limits.ELEMENTS, "elements");
        Limits.check(open.size(), Limits.DEPTH, "levels of nesting");
        Element element = element(uri.isEmpty() || uri.equals("http://www.w3.org/2000/svg") ? name : "foreign");
        for (int i = 0; i < attributes.getLength(); i++) {
            String prefix = PREFIXES.get(attributes.getURI(i));
            if (prefix != null) {
                element.attributes().put(prefix + attributes.getLocalName(i), attributes.getValue(i));
            }
        }
        element.attributes().put(LINE, locator == null ? "?" : String.valueOf(locator.getLineNumber()));
        open.element().appendChild(element);
        open.push(element);
    }

    @Override
    public void endElement(String uri, String name, String qualified) {
        open.pop();
    }

    @Override
    public void characters(char[] text, int start, int length) {
        if (open.element().tagName().equals("style")) {
            open.element().appendText(new String(text, start, length));
        }
    }

    @Override
    public void skippedEntity(String name) {
        Problem.require(
                name.startsWith("%") || name.startsWith("["),
                "it uses the entity &" + name + "; from outside the file, and nothing outside is ever opened");
    }
}
