package dev.caravan.bench.files;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.io.IOException;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A path for each line of a GeoJSON file, and for each ring of a polygon. The file may be a run of features, as one on each line. */
final class GeoJsonReader {
    /** OGC's systems in degrees from Greenwich, and EPSG's: its two blocks of them, and the later ones in wide use. */
    private static final Pattern DEGREES = Pattern.compile(
            "(?i).*CRS:?(84h?|83|27)|(.*\\D)?(?!4217|4647|465[0-6])(41[2-9]\\d|42\\d\\d|43[01]\\d|432[246]|46\\d\\d|47[0-5]\\d|476[0-5]"
                    + "|4490|4937|4939|4955|4959|4979|4989|5340|631[89]|666[78]|6706|784[34]|7912|9000|9057|9755)");

    private final Found found;
    private String place = "its geometry";
    private int features;

    GeoJsonReader(Found found) {
        this.found = found;
        found.degrees = true;
    }

    void read(byte[] bytes) throws IOException {
        try (MappingIterator<JsonNode> roots =
                Json.MAPPER.readerFor(JsonNode.class).readValues(Kind.jsonText(bytes))) {
            while (roots.hasNextValue()) {
                JsonNode root = roots.nextValue();
                String system = root.at("/crs/properties/name")
                        .asText(root.at("/crs/properties/code").asText("CRS84"));
                Problem.require(
                        DEGREES.matcher(system).matches(),
                        "its crs is " + Text.quote(system)
                                + ", which is not known to be in degrees; export it as WGS84");
                visit(root, "");
            }
        }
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
        double[] points = new double[3 * coordinates.size()];
        for (int i = 0; i < coordinates.size(); i++) {
            JsonNode position = coordinates.get(i);
            int number = i + 1;
            Supplier<String> where = () -> place + ", position " + number;
            if (!position.path(0).isNumber() || !position.path(1).isNumber()) {
                throw new Problem(
                        where.get() + ": " + Text.quote(position.toString()) + " is not a longitude and a latitude");
            }
            points[3 * i] = position.path(0).asDouble();
            points[3 * i + 1] = position.path(1).asDouble();
            points[3 * i + 2] = position.path(2).asDouble(Double.NaN);
            FlatMap.check(points[3 * i], points[3 * i + 1], where);
        }
        found.addOnMap(name, type, "", type.endsWith("Polygon"), points);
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
