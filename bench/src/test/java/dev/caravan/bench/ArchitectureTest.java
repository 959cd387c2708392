package dev.caravan.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String API = "dev.caravan";
    private static final String INTERNAL = API + ".internal.";
    private static final String BENCH = API + ".bench.";
    /** Each package may use only those before it. */
    private static final List<String> ORDER = Stream.of(
                    Stream.of(
                                    "math", "curve", "track", "loops", "motion", "store", "frame", "outputs", "startup",
                                    "network", "traffic", "save")
                            .map(name -> INTERNAL + name),
                    Stream.of(API),
                    Stream.of(
                                    "base",
                                    "scenes",
                                    "towns",
                                    "jmh",
                                    "files",
                                    "rivals",
                                    "comparisons",
                                    "benchmarks",
                                    "studies",
                                    "tuning",
                                    "gate",
                                    "report",
                                    "viewer",
                                    "cli")
                            .map(name -> BENCH + name))
            .flatMap(names -> names)
            .toList();

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(API);

    private static int rank(JavaClass type) {
        int rank = ORDER.indexOf(type.getPackageName().replace(".jmh_generated", ""));
        assertTrue(rank >= 0, type.getPackageName() + " has no place in the order");
        return rank;
    }

    private static List<Dependency> uses(String from, String to) {
        return CLASSES.stream()
                .filter(type -> type.getName().startsWith(from))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith(to))
                .toList();
    }

    @Test
    void packagesDependOneWay() {
        assertFalse(uses(INTERNAL, INTERNAL).isEmpty());
        assertFalse(uses(BENCH, BENCH).isEmpty());
        assertEquals(
                List.of(),
                uses(API, API).stream()
                        .filter(use -> rank(use.getTargetClass()) > rank(use.getOriginClass()))
                        .toList());
    }

    /** A nested class counts as the file that it is in. */
    @Test
    void noClassesOfTheKernelsInternalsOrTheReadersFormACycle() {
        SlicesRuleDefinition.slices()
                .assignedFrom(new SliceAssignment() {
                    @Override
                    public SliceIdentifier getIdentifierOf(JavaClass type) {
                        return type.getName().startsWith(INTERNAL)
                                        || type.getName().startsWith(BENCH + "files.")
                                ? SliceIdentifier.of(type.getName().replaceAll("\\$.*", ""))
                                : SliceIdentifier.ignore();
                    }

                    @Override
                    public String getDescription() {
                        return "the kernel's internal files, and the readers";
                    }
                })
                .should()
                .beFreeOfCycles()
                .check(CLASSES);
    }

    @Test
    void theBenchUsesOnlyWhatAnyUserCan() {
        assertEquals(List.of(), uses(BENCH, INTERNAL));
    }

    @Test
    void theApiPackageHoldsNoHiddenType() {
        List<JavaClass> hidden = CLASSES.stream()
                .filter(type -> type.getPackageName().equals(API) && type.isTopLevelClass())
                .filter(type -> !type.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(type -> !type.getSimpleName().equals("package-info"))
                .toList();
        assertEquals(List.of(), hidden);
    }
}
