package dev.caravan.bench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.caravan.bench.base.Json;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.files.Inspection;
import dev.caravan.bench.gate.Calibration;
import dev.caravan.bench.gate.Judgement;
import dev.caravan.bench.gate.Plan;
import dev.caravan.bench.gate.Verdict;
import dev.caravan.bench.scenes.Curve;
import dev.caravan.bench.scenes.Extra;
import dev.caravan.bench.studies.Study;
import dev.caravan.bench.studies.StudyFile;
import dev.caravan.bench.towns.Outcome;
import dev.caravan.bench.tuning.Lookup;
import dev.caravan.bench.tuning.Profile;
import dev.caravan.bench.tuning.Tuning;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What has been released stays: every line of the recorded surface must still be there, and a new line be recorded. */
class SurfaceTest {
    private static final Path RECORD = Path.of("src/test/resources/surface.txt");

    @Test
    void nothingPublicDisappears() throws IOException {
        Set<String> now = new TreeSet<>();
        new ClassFileImporter()
                .importPackages("dev.caravan").stream()
                        .filter(type -> type.getPackageName().equals("dev.caravan"))
                        .forEach(type -> kernel(type.reflect(), now));
        Caravan.commandLine().getSubcommands().forEach((name, command) -> {
            command.getCommandSpec()
                    .options()
                    .forEach(option ->
                            Stream.of(option.names()).forEach(flag -> now.add("command " + name + " " + flag)));
            command.getCommandSpec()
                    .positionalParameters()
                    .forEach(parameter -> now.add("command " + name + " " + parameter.paramLabel()));
        });
        Map.of(
                        "profile",
                        Profile.class,
                        "tune",
                        Tuning.class,
                        "inspect",
                        Inspection.class,
                        "gate",
                        Judgement.class,
                        "gate --list",
                        Plan.class,
                        "calibrate",
                        Calibration.class,
                        "bench",
                        StudyFile.class,
                        "drive",
                        Outcome.class)
                .forEach((name, type) -> fields("json " + name + " ", type, now));
        Stream.of(Verdict.values())
                .forEach(verdict -> now.add("verdict " + verdict.word() + " exits " + verdict.exit()));
        Stream.of(Curve.values(), Extra.values(), Study.values(), Lookup.values(), Calibration.Kind.values())
                .flatMap(Stream::of)
                .forEach(value ->
                        now.add("value " + value.getDeclaringClass().getSimpleName() + " " + Text.lower(value)));
        List<String> recorded = Files.readAllLines(RECORD);
        assertEquals(
                List.of(), recorded.stream().filter(line -> !now.contains(line)).toList(), "released, and now gone");
        if (Boolean.getBoolean("surface.record")) {
            Files.write(RECORD, now);
        } else {
            assertEquals(
                    List.of(),
                    now.stream().filter(line -> !recorded.contains(line)).toList(),
                    "new; if it is to stay for good, run with -Dsurface.record=true");
        }
    }

    private static void kernel(Class<?> type, Set<String> lines) {
        if (Modifier.isPublic(type.getModifiers())) {
            lines.add("kernel " + type.toGenericString());
            Stream.of(type.getDeclaredMethods())
                    .map(Method::toGenericString)
                    .filter(text -> text.startsWith("public"))
                    .forEach(text -> lines.add("kernel " + text.replace("dev.caravan.", "")));
            Stream.concat(Stream.of(type.getFields()), Stream.of(type.getConstructors()))
                    .forEach(member -> lines.add("kernel " + member.toString().replace("dev.caravan.", "")));
        }
    }

    /** The names that Jackson really writes. */
    private static void fields(String prefix, Class<?> type, Set<String> lines) {
        Json.MAPPER
                .getSerializationConfig()
                .introspect(Json.MAPPER.constructType(type))
                .findProperties()
                .forEach(property -> {
                    lines.add(prefix + property.getName());
                    Class<?> inner = property.getPrimaryType().isCollectionLikeType()
                            ? property.getPrimaryType().getContentType().getRawClass()
                            : property.getRawPrimaryType();
                    if (inner.isRecord()) {
                        fields(prefix + property.getName() + ".", inner, lines);
                    }
                });
    }
}
