package dev.caravan.bench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.caravan.bench.base.Json;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command, in this JVM. */
record Run(int exit, String out, String err) {
    static Run of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Caravan.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Run(exit, out.toString(), err.toString());
    }

    Run exits(int expected) {
        assertEquals(expected, exit, out + err);
        return this;
    }

    JsonNode json() {
        return Json.parse(out, "standard output");
    }

    void failsWith(String words) {
        exits(2);
        List<String> errors = err.lines().filter(line -> !line.contains("%")).toList();
        assertTrue(errors.size() <= 1 && err.contains(words), err);
    }
}
