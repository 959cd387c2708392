package dev.caravan.bench.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds of file that are read, and how each is told. */
enum Kind {
    TABLE("a table", "path"),
    TILED("a Tiled map", "polyline or polygon"),
    SVG("an SVG drawing", "visible path or shape"),
    GPX("GPX", "track or route"),
    GEOJSON("GeoJSON", "line or polygon"),
    OBJ("Wavefront OBJ", "line (l)"),
    SUMO("a SUMO network", "lane"),
    BAKED("baked paths", "path");

    private static final String ADVICE =
            "; Caravan reads tables, Tiled maps, SVG, GPX, GeoJSON, OBJ lines, SUMO networks and baked paths";
    private static final int HEAD_BYTES = 65_536;
    private static final Pattern XML = Pattern.compile("<(\\?xml|!|([\\w-]+:)?(svg|map|gpx|net|kml|osm|html)\\b)");
    /** Comments and other statements of OBJ, and then a vertex of any kind. */
    private static final Pattern VERTEX = Pattern.compile(
            "(?:[ \\t]*+(?:#|(?:[ogs]|mtllib|usemtl|maplib|usemap|cstype|deg)\\b).*+\\R|[ \\t]*+\\R)*+[ \\t]*"
                    + "(?:vn?(?:[ \\t]+[-+.\\d]\\S*){3}|v[tp][ \\t]+[-+.\\d])");

    private static final Map<String, Kind> ROOTS = Map.of("map", TILED, "svg", SVG, "gpx", GPX, "net", SUMO);
    private static final Map<String, String> OTHER_ROOTS = Map.of(
            "kml",
            "KML",
            "osm",
            "OpenStreetMap XML",
            "TrainingCenterDatabase",
            "TCX",
            "html",
            "HTML",
            "template",
            "a Tiled template, not a map",
            "tileset",
            "a Tiled tileset, not a map",
            "routes",
            "a SUMO route file, not a network",
            "fcd-export",
            "SUMO's FCD output, not a network");
    private static final Map<String, String> OTHER_KEYS = Map.of(
            "asset",
            "glTF",
            "__header__",
            "an LDtk project",
            "arcs",
            "TopoJSON",
            "object",
            "a Tiled template, not a map");

    /** Formats that Caravan does not read, by how their files start. */
    private static final Map<String, String> OTHERS = Map.of(
            "\\[gd_(scene|resource)",
            "a Godot scene or resource",
            "%YAML",
            "a Unity asset or other YAML",
            "0\\s+SECTION\\s",
            "DXF",
            "(?i)(MULTI)?(LINESTRING|POLYGON)[ ZM]*\\(",
            "WKT",
            "ply\\s+format",
            "PLY",
            "\\$G[PN][A-Z]{3},",
            "an NMEA log",
            "%PDF",
            "PDF",
            "PK\\x03\\x04",
            "a ZIP archive, as KMZ, XLSX and a GTFS feed are, and not a text file",
            "BLENDER|glTF",
            "a Blender or glTF model, and not a text file");

    final String title;

    /** The format's word for a path. A file must hold at least one. */
    final String path;

    Kind(String title, String path) {
        this.title = title;
        this.path = path;
    }

    static boolean isJson(byte[] bytes) throws IOException {
        return head(bytes).startsWith("{");
    }

    /** In a sequence of JSON texts, a record separator may come before each. */
    static String jsonText(byte[] bytes) throws IOException {
        return Disk.decode(bytes).replace('\u001E', ' ');
    }

    /** The content decides. The name only says which parser is to explain a file that starts like nothing known. */
    static Kind of(String name, byte[] bytes, boolean columnsGiven) throws IOException {
        String start = head(bytes);
        if (start.startsWith("CRVP\0")) {
            return BAKED;
        }
        OTHERS.forEach((pattern, other) ->
                refuse(Pattern.compile(pattern).matcher(start).lookingAt() ? other : null));
        Problem.require(start.indexOf(0) < 0, "it is not a text file" + ADVICE);
        Problem.require(!start.isEmpty() || bytes.length > HEAD_BYTES, "it is empty");
        boolean isXml = XML.matcher(start).lookingAt();
        if (start.startsWith("{") || (!isXml && name.matches("(?is).*\\.(json|tmj|geojson)"))) {
            return ofJson(bytes);
        }
        if (isXml || name.matches("(?is).*\\.(svg|tmx|gpx|xml)")) {
            String root = XmlHandler.rootOf(bytes);
            refuse(
                    ROOTS.containsKey(root)
                            ? null
                            : OTHER_ROOTS.getOrDefault(root, "XML whose root is " + Text.quote(root)));
            return ROOTS.getOrDefault(root, SVG);
        }
        return !columnsGiven && VERTEX.matcher(start).lookingAt() ? OBJ : TABLE;
    }

    private static Kind ofJson(byte[] bytes) throws IOException {
        Limits.checkDocument(bytes.length);
        Set<String> keys = new HashSet<>();
        long values = 0;
        long positions = 0;
        try (JsonParser parser = Json.MAPPER.createParser(jsonText(bytes))) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                positions += token.isNumeric()
                                && parser.getParsingContext().inArray()
                                && parser.getParsingContext().getCurrentIndex() == 1
                        ? 1
                        : 0;
                values += token.isScalarValue() || token.isStructStart() ? 1 : 0;
                if (token == JsonToken.FIELD_NAME
                        && parser.getParsingContext().getNestingDepth() == 1
                        && parser.currentName().length() < 20) {
                    keys.add(parser.currentName());
                }
            }
        } catch (JsonProcessingException e) {
            throw new Problem(Json.explain(e), e);
        }
        if (keys.contains("layers")) {
            return TILED;
        }
        OTHER_KEYS.forEach((key, other) -> refuse(keys.contains(key) ? other : null));
        refuse(
                Stream.of("features", "geometry", "geometries", "coordinates").anyMatch(keys::contains)
                        ? null
                        : "JSON, but not a Tiled map or GeoJSON");
        Limits.check(positions, Limits.POINTS, "points");
        Limits.check(values, Limits.GEOJSON_VALUES, "JSON values");
        return GEOJSON;
    }

    private static String head(byte[] bytes) throws IOException {
        return Disk.decode(Arrays.copyOf(bytes, Math.min(bytes.length, HEAD_BYTES)))
                .replaceFirst("^(\\s|\\x1E(?=\\s*\\{))++", "");
    }

    private static void refuse(@Nullable String other) {
        Problem.require(other == null, "it is " + other + ADVICE);
    }
}
