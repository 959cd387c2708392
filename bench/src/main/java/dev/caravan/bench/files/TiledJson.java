package dev.caravan.bench.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.TokenFilter;
import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Turns Tiled's JSON into the tree that its XML has, so that one reader serves both. */
final class TiledJson extends TokenFilter {
    private static final Set<String> BULK = Set.of("data", "chunks", "tilesets", "properties");

    private int values;

    static Element orXml(byte[] bytes) throws IOException {
        return Kind.isJson(bytes) ? read(Disk.decode(bytes)) : Xml.read(bytes);
    }

    private static Element read(String text) throws IOException {
        JsonNode map;
        try (JsonParser parser = new FilteringParserDelegate(
                Json.MAPPER.createParser(text), new TiledJson(), Inclusion.INCLUDE_NON_NULL, true)) {
            map = Json.MAPPER.readTree(parser);
        } catch (JsonProcessingException e) {
            throw new Problem(Json.explain(e), e);
        }
        Problem.require(
                map != null && (map.path("layers").isArray() || map.has("object")),
                "it is JSON, but not a Tiled map: it has no list of layers");
        return convert("map", Objects.requireNonNull(map), 1);
    }

    @Override
    public @Nullable TokenFilter includeProperty(String name) {
        return BULK.contains(name) ? null : includeElement(0);
    }

    @Override
    public TokenFilter includeElement(int index) {
        Limits.check(++values, Limits.JSON_VALUES, "JSON values outside the tile data");
        return this;
    }

    private static Element convert(String name, JsonNode node, int depth) {
        Limits.check(depth, Limits.DEPTH, "levels of nesting");
        Element element = Xml.element(name);
        Problem.require(
                node.isObject(), "a layer or an object is " + Text.quote(node.toString()) + ", not a JSON object");
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            String key = field.getKey();
            JsonNode value = field.getValue();
            if (Set.of("layers", "objects", "polyline", "polygon").contains(key)) {
                Problem.require(
                        value.isArray(),
                        key + " of " + Text.quote(node.path("name").asText()) + " is not a list");
            } else if (!key.isBlank()) {
                element.attributes()
                        .put(
                                key,
                                value.isValueNode()
                                        ? value.asText()
                                        : value.getNodeType().toString());
            }
            switch (key) {
                case "layers" -> value.forEach(layer -> element.appendChild(convert("group", layer, depth + 1)));
                case "object" -> element.appendChild(convert("object", value, depth + 1));
                case "ellipse" -> {
                    if (value.asBoolean()) {
                        element.appendChild(Xml.element(key));
                    }
                }
                case "objects" -> value.forEach(object -> element.appendChild(convert("object", object, depth + 1)));
                case "polyline", "polygon" ->
                    element.appendChild(Xml.element(key)
                            .attr(
                                    "points",
                                    value.valueStream()
                                            .map(point -> coordinate(point, "x") + "," + coordinate(point, "y"))
                                            .collect(Collectors.joining(" "))));
                default -> {}
            }
        }
        return element;
    }

    private static String coordinate(JsonNode point, String axis) {
        return point.path(axis).asText().isBlank()
                ? "missing"
                : point.path(axis).asText().replaceAll("[,\\s]", "_");
    }
}
