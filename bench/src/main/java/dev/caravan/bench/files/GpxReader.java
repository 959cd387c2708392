package dev.caravan.bench.files;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.xml.sax.Attributes;

/** A path for each segment of a GPX track, and for each route. A route has the course that Garmin keeps with its points. */
final class GpxReader extends XmlHandler {
    private final Found found;
    private final DoubleArrayList points = new DoubleArrayList();
    private final List<double[]> segments = new ArrayList<>();
    private String title = "";
    private final StringBuilder text = new StringBuilder();
    private int pending;
    private boolean keepsText;

    GpxReader(Found found) {
        this.found = found;
        found.degrees = true;
    }

    @Override
    void start(String uri, String name, Attributes attributes) {
        keepsText = name.equals("name") ? isPath(parent()) : name.equals("ele") && isPoint(parent());
        text.setLength(0);
        if (isPoint(name) || (name.equals("rpt") && parent().equals("RoutePointExtension"))) {
            double longitude = number(attributes, "lon");
            double latitude = number(attributes, "lat");
            FlatMap.check(longitude, latitude, () -> "line " + line());
            found.checkRoom(pending++);
            points.addAll(longitude, latitude, Double.NaN);
        }
    }

    /** Some programs write a track's name after its segments. */
    @Override
    void end(String name) {
        if (keepsText && name.equals("name")) {
            title = text.toString().strip();
        } else if (keepsText && !text.toString().isBlank()) {
            // A height that is not wanted need not be a number.
            points.set(
                    points.size() - 1,
                    found.options.heights()
                            ? Decimals.number(text.toString(), () -> "line " + line() + ": ele")
                            : NumberUtils.toDouble(text.toString()));
        }
        keepsText = false;
        if (points.notEmpty() && (name.equals("trkseg") || isPath(name))) {
            segments.add(points.toArray());
            points.clear();
        }
        if (isPath(name) && parent().equals("gpx")) {
            segments.forEach(
                    segment -> found.addOnMap(title, name.equals("trk") ? "track" : "route", "", false, segment));
            segments.clear();
            title = "";
            pending = 0;
        }
    }

    @Override
    public void characters(char[] more, int start, int length) {
        text.append(more, start, keepsText ? length : 0);
    }

    private static boolean isPoint(String element) {
        return element.equals("trkpt") || element.equals("rtept");
    }

    private static boolean isPath(String element) {
        return element.equals("trk") || element.equals("rte");
    }
}
