package dev.caravan.bench.files;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A path for each line of a GeoJSON file, and for each ring of a polygon. Points and heights are left out. */
final class GeoJsonReader {
    private final Found found;
    private String place = "its geometry";
    private int features;

    GeoJsonReader(Found found) {
        this.found = found;
        found.degrees = true;
    }

    void read(String text) {
        JsonNode root = Json.parse(text, "GeoJSON");
        String system = root.at("/crs/properties/name").asText("CRS84");
        Problem.require(
                system.matches(".*(CRS:?84|\\D(4326|4258|4269))"),
                "its crs is " + Text.quote(system) + ", not degrees; export it as WGS84");
        visit(root, "");
    }

    private void visit(JsonNode node, String name) {
        String type = node.path("type").asText();
        switch (type) {
            case "FeatureCollection" -> list(node.path("features"), "features").forEach(feature -> visit(feature, ""));
            case "GeometryCollection" ->
                list(node.path("geometries"), "geometries").forEach(part -> visit(part, name));
            case "Feature" -> {
                place = "feature " + ++features;
                if (node.hasNonNull("geometry")) {
                    visit(node.path("geometry"), name(node));
                }
            }
            case "LineString" -> lines(node.path("coordinates"), 0, type, name);
            case "MultiLineString", "Polygon" -> lines(node.path("coordinates"), 1, type, name);
            case "MultiPolygon" -> lines(node.path("coordinates"), 2, type, name);
            default ->
                Problem.require(
                        type.equals("Point") || type.equals("MultiPoint"),
                        place + ": " + Text.quote(type) + " is not a type of GeoJSON");
        }
    }

    private void lines(JsonNode coordinates, int depth, String type, String name) {
        list(coordinates, "coordinates");
        if (depth > 0) {
            coordinates.forEach(part -> lines(part, depth - 1, type, name));
            return;
        }
        double[] points = new double[2 * coordinates.size()];
        for (int i = 0; i < coordinates.size(); i++) {
            JsonNode position = coordinates.get(i);
            int number = i + 1;
            Supplier<String> where = () -> place + ", position " + number;
            if (!position.path(0).isNumber() || !position.path(1).isNumber()) {
                throw new Problem(
                        where.get() + ": " + Text.quote(position.toString()) + " is not a longitude and a latitude");
            }
            points[2 * i] = position.path(0).asDouble();
            points[2 * i + 1] = position.path(1).asDouble();
            FlatMap.check(points[2 * i], points[2 * i + 1], where);
        }
        found.addLine(name, type, "", 2, type.endsWith("Polygon"), points);
    }

    private JsonNode list(JsonNode node, String what) {
        Problem.require(node.isArray(), place + ": " + what + " is not a list");
        return node;
    }

    private static String name(JsonNode feature) {
        return Stream.of(
                        "/properties/name",
                        "/properties/Name",
                        "/properties/NAME",
                        "/properties/title",
                        "/id",
                        "/properties/id")
                .map(pointer -> feature.at(pointer).asText(""))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }
}
