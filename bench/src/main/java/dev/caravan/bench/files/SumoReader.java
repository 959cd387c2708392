package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.util.Arrays;
import java.util.StringTokenizer;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.xml.sax.Attributes;

/** A path for each lane of a SUMO network, those within junctions too, with its edge as the layer. */
final class SumoReader extends XmlHandler {
    private final Found found;

    private String layer = "";

    SumoReader(Found found) {
        this.found = found;
    }

    /** The x, y and z of each of a lane's points. A z that is not given is 0. */
    static DoubleArrayList shape(Attributes lane, int line) {
        DoubleArrayList values = new DoubleArrayList();
        for (StringTokenizer words = new StringTokenizer(text(lane, "shape")); words.hasMoreTokens(); ) {
            String point = words.nextToken();
            double[] place = Decimals.numbers(point, "the shape on line " + line);
            if (place.length < 2 || place.length > 3) {
                throw new Problem("line " + line + ": " + Text.quote(point) + " in a lane's shape is not x,y or x,y,z");
            }
            Limits.check(values.size() / 3 + 1L, Limits.POINTS, "points");
            values.addAll(Arrays.copyOf(place, 3));
        }
        return values;
    }

    @Override
    void start(String uri, String name, Attributes attributes) {
        if (name.equals("edge")) {
            String function = text(attributes, "function").replace("normal", "");
            layer = (function.isEmpty() ? "" : function + Found.GROUPS) + text(attributes, "id");
        } else if (name.equals("lane") && parent().equals("edge")) {
            found.addOnMap(
                    text(attributes, "id"),
                    "lane",
                    layer,
                    false,
                    shape(attributes, line()).toArray());
        }
    }
}
