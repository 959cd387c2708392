package dev.caravan.bench.files;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.xml.sax.Attributes;

/** A path for each segment of a GPX track, and for each route. Elevation and lone waypoints are left out. */
final class GpxReader extends XmlHandler {
    private final Found found;
    private final DoubleArrayList points = new DoubleArrayList();
    private final List<double[]> segments = new ArrayList<>();
    private final StringBuilder title = new StringBuilder();
    private int pending;
    private boolean inTitle;

    GpxReader(Found found) {
        this.found = found;
        found.degrees = true;
    }

    @Override
    void start(String uri, String name, Attributes attributes) {
        inTitle = name.equals("name") && isPath(parent());
        if (name.equals("trkpt") || name.equals("rtept")) {
            double longitude = number(attributes, "lon");
            double latitude = number(attributes, "lat");
            FlatMap.check(longitude, latitude, () -> "line " + line());
            found.checkRoom(pending++);
            points.addAll(longitude, latitude);
        }
    }

    /** Some programs write a track's name after its segments. */
    @Override
    void end(String name) {
        inTitle = false;
        if (points.notEmpty() && (name.equals("trkseg") || isPath(name))) {
            segments.add(points.toArray());
            points.clear();
        }
        if (isPath(name) && parent().equals("gpx")) {
            segments.forEach(segment -> found.addLine(
                    title.toString().strip(), name.equals("trk") ? "track" : "route", "", 2, false, segment));
            segments.clear();
            title.setLength(0);
            pending = 0;
        }
    }

    @Override
    public void characters(char[] text, int start, int length) {
        title.append(text, start, inTitle ? length : 0);
    }

    private static boolean isPath(String element) {
        return element.equals("trk") || element.equals("rte");
    }
}
