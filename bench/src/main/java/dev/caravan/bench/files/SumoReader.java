package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.Lane;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.xml.sax.Attributes;

/** A path for each lane of a SUMO network, those within junctions too, with its edge as the layer. */
final class SumoReader extends XmlHandler {
    private final Found found;
    private final List<Shape> shapes = new ArrayList<>();

    /** The names of the lanes, by edge and index. */
    private final Map<List<String>, String> names = new HashMap<>();

    private final List<Connection> connections = new ArrayList<>();
    private String edge = "";
    private String function = "";
    private int points;
    private int dimensions = 2;

    SumoReader(Found found) {
        this.found = found;
    }

    @Override
    void start(String uri, String name, Attributes attributes) {
        if (name.equals("edge")) {
            edge = text(attributes, "id");
            function = text(attributes, "function").replace("normal", "");
        } else if (name.equals("lane") && parent().equals("edge")) {
            lane(text(attributes, "id"), attributes);
        } else if (name.equals("connection")) {
            connections.add(new Connection(
                    List.of(text(attributes, "from"), text(attributes, "fromLane")),
                    text(attributes, "via"),
                    List.of(text(attributes, "to"), text(attributes, "toLane"))));
        }
    }

    @Override
    public void endDocument() {
        for (Shape shape : shapes) {
            found.addLine(
                    shape.name(),
                    "lane",
                    shape.layer(),
                    dimensions,
                    false,
                    IntStream.range(0, shape.points().size())
                            .filter(i -> i % 3 < dimensions)
                            .mapToDouble(shape.points()::get)
                            .toArray());
        }
        for (Connection connection : connections) {
            connect(
                    names.getOrDefault(connection.from(), ""),
                    connection.via().isEmpty() ? names.getOrDefault(connection.to(), "") : connection.via());
        }
        // A lane in a junction usually has a connection of its own, which may lead through a second one.
        for (Connection connection : connections) {
            Lane via = found.lanes.get(connection.via());
            if (via != null && via.onward().isEmpty()) {
                connect(connection.via(), names.getOrDefault(connection.to(), ""));
            }
        }
    }

    private void lane(String id, Attributes attributes) {
        Limits.check(shapes.size() + 1L, Limits.PATHS, "lanes");
        DoubleArrayList values = new DoubleArrayList();
        for (String point : StringUtils.split(text(attributes, "shape"))) {
            double[] place = Xml.numbers(point, "the shape on line " + line());
            if (place.length < 2 || place.length > 3) {
                throw new Problem(
                        "line " + line() + ": " + Text.quote(point) + " in a lane's shape is not x,y or x,y,z");
            }
            found.checkRoom(points++);
            dimensions = Math.max(dimensions, place.length);
            values.addAll(Arrays.copyOf(place, 3));
        }
        shapes.add(new Shape(id, function.isEmpty() ? edge : function + PathFile.GROUPS + edge, values));
        names.put(List.of(edge, text(attributes, "index")), id);
        String allowed = text(attributes, "allow");
        boolean forCars = (function.isEmpty() || function.equals("internal"))
                && (allowed.isEmpty() || listsCars(allowed))
                && !listsCars(text(attributes, "disallow"));
        double limit = attributes.getValue("speed") == null ? Float.MAX_VALUE : number(attributes, "speed");
        found.lanes.put(id, new Lane(limit, forCars && limit > 0, !function.isEmpty(), new ArrayList<>()));
    }

    private void connect(String from, String to) {
        Lane lane = found.lanes.get(from);
        if (lane != null && found.lanes.containsKey(to)) {
            lane.onward().add(to);
        }
    }

    private static boolean listsCars(String classes) {
        return Stream.of(StringUtils.split(classes)).anyMatch(word -> word.equals("passenger") || word.equals("all"));
    }

    private record Shape(String name, String layer, DoubleArrayList points) {}

    private record Connection(List<String> from, String via, List<String> to) {}
}
