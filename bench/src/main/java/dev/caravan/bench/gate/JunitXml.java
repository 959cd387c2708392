package dev.caravan.bench.gate;

import dev.caravan.bench.base.Text;
import java.io.StringWriter;
import java.util.Collections;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A judgement as a JUnit report, with a test case for each row. */
final class JunitXml {
    private JunitXml() {}

    static String of(Judgement judgement, boolean warnOnly) {
        List<String> tags = judgement.rows().stream()
                .map(row -> tag(row.verdict(), warnOnly))
                .toList();
        Summary summary = new Summary(judgement);
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "caravan");
            xml.writeAttribute("tests", String.valueOf(tags.size()));
            xml.writeAttribute("failures", String.valueOf(Collections.frequency(tags, "failure")));
            xml.writeAttribute("errors", String.valueOf(Collections.frequency(tags, "error")));
            xml.writeAttribute("skipped", String.valueOf(Collections.frequency(tags, "skipped")));
            for (int i = 0; i < tags.size(); i++) {
                Finding row = judgement.rows().get(i);
                xml.writeCharacters("\n  ");
                xml.writeStartElement("testcase");
                xml.writeAttribute("classname", "caravan");
                xml.writeAttribute("name", Text.line(row.row()));
                if (tags.get(i).isEmpty()) {
                    output(xml, summary.line(row));
                } else {
                    xml.writeEmptyElement(tags.get(i));
                    xml.writeAttribute("message", Text.line(summary.line(row)));
                }
                xml.writeEndElement();
            }
            xml.writeCharacters("\n  ");
            output(xml, String.join(". ", summary.sides()));
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private static void output(XMLStreamWriter xml, String text) throws XMLStreamException {
        xml.writeStartElement("system-out");
        xml.writeCharacters(Text.line(text));
        xml.writeEndElement();
    }

    private static String tag(Verdict verdict, boolean warnOnly) {
        return switch (verdict) {
            case REGRESSED -> "failure";
            case ERROR -> "error";
            case INCONCLUSIVE -> warnOnly ? "skipped" : "failure";
            default -> "";
        };
    }
}
