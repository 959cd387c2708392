package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.Route;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/** The polylines and polygons of a Tiled map, hidden layers too, in the map's pixels. */
final class TiledReader {
    private final ReadOptions options;
    private final List<String> notes;
    private final List<Route> routes = new ArrayList<>();
    private long points;
    private int fromTemplates;

    TiledReader(ReadOptions options, List<String> notes) {
        this.options = options;
        this.notes = notes;
    }

    List<Route> read(Element map) {
        layers(map, "", 0, 0);
        if (fromTemplates > 0) {
            notes.add(
                    fromTemplates
                            + " objects take their shape from a template file and were not read; export with \"Detach templates\"");
        }
        if (map.attr("orientation").equals("isometric")) {
            notes.add("the map is isometric: coordinates are as Tiled stores them, not as it draws them");
        }
        return routes;
    }

    private void layers(Element parent, String layer, double x, double y) {
        for (Element child : parent.children()) {
            if (child.tagName().equals("group") || child.tagName().equals("objectgroup")) {
                layers(
                        child,
                        (layer.isEmpty() ? "" : layer + PathFile.GROUPS) + child.attr("name"),
                        x + number(child, "offsetx"),
                        y + number(child, "offsety"));
            } else if (child.tagName().equals("object")) {
                object(child, layer, x, y);
            }
        }
    }

    private void object(Element object, String layer, double layerX, double layerY) {
        Element shape = object.children().stream()
                .filter(child -> child.tagName().matches("poly(line|gon)"))
                .findFirst()
                .orElse(null);
        if (shape == null) {
            fromTemplates += object.hasAttr("template") ? 1 : 0;
            return;
        }
        double[] values = Xml.numbers(shape.attr("points"), "the points of " + Xml.describe(object));
        Problem.require(values.length % 2 == 0, Xml.describe(object) + ": its last point has no y");
        points += values.length / 2;
        Limits.check(points, Limits.POINTS, "points");
        if (IntStream.range(0, values.length).allMatch(i -> values[i] == values[i % 2])) {
            notes.add(Xml.describe(object) + " has no length and was left out");
            return;
        }
        // Tiled turns clockwise about the object's position, with y down.
        AffineTransform place =
                AffineTransform.getTranslateInstance(layerX + number(object, "x"), layerY + number(object, "y"));
        place.rotate(Math.toRadians(number(object, "rotation")));
        place.transform(values, 0, values, 0, values.length / 2);
        String name = object.attr("name").isEmpty() ? ("object " + object.attr("id")).strip() : object.attr("name");
        routes.add(options.route(name, layer, Curve.POLYLINE, 2, shape.tagName().equals("polygon"), values));
    }

    private static double number(Element element, String attribute) {
        return element.hasAttr(attribute)
                ? Xml.number(element.attr(attribute), Xml.describe(element) + ": " + attribute)
                : 0;
    }
}
