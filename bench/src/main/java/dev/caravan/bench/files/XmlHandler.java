package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads XML strictly, and without opening anything outside the file. */
abstract class XmlHandler extends DefaultHandler {
    private final Deque<String> open = new ArrayDeque<>();
    private @Nullable Locator locator;

    /** The name of the root element, without its prefix. */
    static String rootOf(byte[] bytes) throws IOException {
        StringBuilder root = new StringBuilder();
        new XmlHandler() {
            @Override
            void start(String uri, String name, Attributes attributes) throws SAXException {
                root.append(name);
                throw new Enough();
            }
        }.parse(bytes);
        return root.toString();
    }

    final void parse(byte[] bytes) throws IOException {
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
            parser.parse(new ByteArrayInputStream(bytes, declared ? blank : 0, bytes.length), this);
        } catch (Enough enough) {
            // The handler has what it wanted.
        } catch (UnsupportedEncodingException e) {
            throw new Problem("it declares the unknown encoding " + Text.quote(String.valueOf(e.getMessage())), e);
        } catch (SAXParseException e) {
            throw new Problem(
                    "line " + e.getLineNumber() + ", column " + e.getColumnNumber() + ": not valid XML: "
                            + e.getMessage(),
                    e);
        } catch (SAXException | ParserConfigurationException e) {
            throw new Problem("not valid XML: " + e.getMessage(), e);
        }
    }

    abstract void start(String uri, String name, Attributes attributes) throws SAXException;

    void end(String name) {}

    /** The element around the one that starts or ends, or around some text. */
    final String parent() {
        return Objects.requireNonNullElse(open.peek(), "");
    }

    final int line() {
        return locator == null ? 0 : locator.getLineNumber();
    }

    final double number(Attributes attributes, String name) {
        return Decimals.number(text(attributes, name), () -> "line " + line() + ": " + name);
    }

    final double number(Attributes attributes, String name, double otherwise) {
        return attributes.getValue(name) == null ? otherwise : number(attributes, name);
    }

    static String text(Attributes attributes, String name) {
        return Objects.requireNonNullElse(attributes.getValue(name), "");
    }

    @Override
    public final void startElement(String uri, String name, String qualified, Attributes attributes)
            throws SAXException {
        Limits.check(open.size() + 1L, Limits.DEPTH, "levels of nesting");
        start(uri, name, attributes);
        open.push(name);
    }

    @Override
    public final void endElement(String uri, String name, String qualified) {
        open.pop();
        end(name);
    }

    @Override
    public final void setDocumentLocator(Locator given) {
        locator = given;
    }

    @Override
    public final void skippedEntity(String name) {
        Problem.require(
                name.startsWith("%") || name.startsWith("["),
                "it uses the entity &" + name + "; from outside the file, and nothing outside is ever opened");
    }

    private static final class Enough extends SAXException {
        private static final long serialVersionUID = 1;
    }
}
