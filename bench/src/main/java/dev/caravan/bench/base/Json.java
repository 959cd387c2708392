package dev.caravan.bench.base;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.nio.file.Path;

/** JSON in and out. Output is ASCII, so it survives any console's encoding. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .build();

    private Json() {}

    public static String write(Object value) {
        try {
            return MAPPER.writer(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")))
                            .writeValueAsString(value)
                    + "\n";
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    public static JsonNode parse(String text, String source) {
        try {
            return MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            throw new Problem(source + ": " + explain(e), e);
        }
    }

    public static String explain(JsonProcessingException e) {
        if (e instanceof StreamConstraintsException) {
            return e.getOriginalMessage().contains("nesting")
                    ? "it is over the limit of " + Text.number(StreamReadConstraints.DEFAULT_MAX_DEPTH)
                            + " levels of nesting"
                    : "a number, a name or a text in it is too long";
        }
        String place = e.getLocation() == null
                ? ""
                : "line " + e.getLocation().getLineNr() + ", column "
                        + e.getLocation().getColumnNr() + ": ";
        return place + "not valid JSON: "
                + e.getOriginalMessage().replaceAll("\\s*\\((start marker|for \\w+ starting) at.*|: enable `.*", "");
    }

    /** Reads a file of our own, which carries its format version: the given one, or an earlier one with the same fields. */
    public static <T> T read(Path file, int version, Class<T> type) {
        JsonNode tree = parse(Disk.readText(file), file.toString());
        int found = tree.path("formatVersion").asInt();
        Problem.require(
                found >= 1 && found <= version,
                file + ": its formatVersion is " + (found == 0 ? "missing" : found) + ", but this release reads up to "
                        + version);
        try {
            return MAPPER.reader()
                    .with(
                            DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                            DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .treeToValue(tree, type);
        } catch (JsonProcessingException e) {
            throw new Problem(file + " is damaged: " + e.getOriginalMessage(), e);
        }
    }
}
