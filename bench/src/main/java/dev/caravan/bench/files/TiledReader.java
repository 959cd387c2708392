package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.NamedPath;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The polylines, polygons and perhaps ellipses of a Tiled map, hidden layers too, in the map's pixels. */
final class TiledReader {
    private final Found found;
    private final Templates templates;

    // The objects from templates, which are numbered after the map's own lines.
    private final List<Runnable> fromTemplates = new ArrayList<>();
    private final List<Runnable> ellipses = new ArrayList<>();

    /** The transform from the map's pixels to the screen, on which Tiled shifts layers and turns objects. */
    private final AffineTransform toScreen = new AffineTransform();

    /**
     * The transform from the screen to the result, which for an isometric map is as stored. Null if the map's tiles
     * have no size.
     */
    private @Nullable AffineTransform fromScreen = new AffineTransform();

    private boolean isometric;

    TiledReader(Found found, @Nullable Path folder) {
        this.found = found;
        templates = new Templates(folder, found);
    }

    void read(byte[] bytes) throws IOException {
        Element map = TiledJson.orXml(bytes);
        if (map.attr("orientation").equals("isometric")) {
            found.note("the map is isometric: coordinates are as Tiled stores them, not as it draws them");
            double aspect = number(map, "tilewidth") / number(map, "tileheight");
            isometric = true;
            toScreen.setTransform(aspect / 2, 0.5, -aspect / 2, 0.5, 0, 0);
            fromScreen = aspect > 0 && Double.isFinite(aspect)
                    ? new AffineTransform(1 / aspect, -1 / aspect, 1, 1, 0, 0)
                    : null;
        } else if (map.attr("orientation").equals("oblique")) {
            Problem.require(
                    number(map, "tilewidth") > 0 && number(map, "tileheight") > 0,
                    "the oblique map has no size of a tile");
            toScreen.shear(
                    number(map, "skewx") / number(map, "tileheight"), number(map, "skewy") / number(map, "tilewidth"));
        }
        layers(map, "", 0, 0);
        fromTemplates.forEach(Runnable::run);
        if (found.options.ellipses()) {
            ellipses.forEach(Runnable::run);
        } else if (!ellipses.isEmpty()) {
            found.note(ellipses.size() + (ellipses.size() == 1 ? " ellipse was" : " ellipses were")
                    + " left out; --ellipses reads them as paths");
        }
    }

    private void layers(Element parent, String layer, double x, double y) {
        for (Element child : parent.children()) {
            if (child.tagName().equals("group") || child.tagName().equals("objectgroup")) {
                layers(
                        child,
                        (layer.isEmpty() ? "" : layer + Found.GROUPS) + child.attr("name"),
                        x + number(child, "offsetx"),
                        y + number(child, "offsety"));
            } else if (child.tagName().equals("object")) {
                object(child, layer, x, y);
            }
        }
    }

    private void object(Element object, String layer, double layerX, double layerY) {
        Element own = shape(object);
        Element template = templates.of(object);
        Element shape = own == null && template != null ? shape(template) : own;
        if (shape == null) {
            return;
        }
        if (template != null) {
            Stream.of("name", "rotation", "width", "height")
                    .filter(key -> !object.hasAttr(key) && template.hasAttr(key))
                    .forEach(key -> object.attr(key, template.attr(key)));
        }
        AffineTransform place = place(object, layerX, layerY);
        if (shape.tagName().equals("ellipse")) {
            ellipses.add(() -> ellipse(object, layer, place));
        } else if (own == null) {
            fromTemplates.add(() -> line(object, shape, layer, place));
        } else {
            line(object, shape, layer, place);
        }
    }

    /** Tiled turns clockwise about the object's position, with y down. */
    private AffineTransform place(Element object, double layerX, double layerY) {
        Point2D position = new Point2D.Double(number(object, "x"), number(object, "y"));
        double rotation = number(object, "rotation");
        if (isometric && layerX == 0 && layerY == 0 && rotation == 0) {
            return AffineTransform.getTranslateInstance(position.getX(), position.getY());
        }
        if (fromScreen == null) {
            throw new Problem(
                    Xml.describe(object) + " is shifted or turned, but the isometric map has no size of a tile");
        }
        toScreen.transform(position, position);
        AffineTransform place = new AffineTransform(fromScreen);
        place.translate(layerX + position.getX(), layerY + position.getY());
        place.rotate(Math.toRadians(rotation));
        place.concatenate(toScreen);
        return place;
    }

    private void line(Element object, Element shape, String layer, AffineTransform place) {
        double[] values = Decimals.numbers(shape.attr("points"), "the points of " + Xml.describe(object));
        Problem.require(values.length % 2 == 0, Xml.describe(object) + ": its last point has no y");
        templates.count(shape.attr("points").length());
        place.transform(values, 0, values, 0, values.length / 2);
        found.addLine(
                object.attr("name"), fallback(object), layer, 2, shape.tagName().equals("polygon"), values);
    }

    private void ellipse(Element object, String layer, AffineTransform place) {
        double across = number(object, "width") / 2;
        double down = number(object, "height") / 2;
        if (across <= 0 || down <= 0) {
            found.note(Xml.describe(object) + " is an ellipse with no size, and was left out");
        }
        boolean named = !object.attr("name").isEmpty();
        Shapes.ellipse(
                new Pen((values, closed) -> {
                    place.transform(values, 0, values, 0, values.length / 2);
                    found.add(
                            new NamedPath(
                                    named ? object.attr("name") : fallback(object),
                                    layer,
                                    Curve.BEZIER,
                                    2,
                                    true,
                                    values),
                            named);
                }),
                across,
                down,
                across,
                down);
    }

    private static @Nullable Element shape(Element object) {
        return object.children().stream()
                .filter(child -> child.tagName().matches("polyline|polygon|ellipse"))
                .findFirst()
                .orElse(null);
    }

    private static String fallback(Element object) {
        return ("object " + object.attr("id")).strip();
    }

    private static double number(Element element, String attribute) {
        return element.hasAttr(attribute)
                ? Decimals.number(element.attr(attribute), () -> Xml.describe(element) + ": " + attribute)
                : 0;
    }
}
