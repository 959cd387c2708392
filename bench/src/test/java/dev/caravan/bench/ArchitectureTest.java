package dev.caravan.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.caravan.bench.";
    /** Each package may use only those before it. */
    private static final List<String> ORDER = List.of(
            "base",
            "scenes",
            "jmh",
            "files",
            "rivals",
            "benchmarks",
            "studies",
            "tuning",
            "gate",
            "report",
            "viewer",
            "cli");

    private static int rank(String packageName) {
        int rank = ORDER.indexOf(packageName.substring(ROOT.length()).replaceFirst("\\..*", ""));
        assertTrue(rank >= 0, packageName + " has no place in the order");
        return rank;
    }

    @Test
    void packagesDependOneWay() {
        List<Dependency> all = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("dev.caravan.bench").stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT))
                        .toList();
        assertFalse(all.isEmpty());
        assertEquals(
                List.of(),
                all.stream()
                        .filter(use -> rank(use.getTargetClass().getPackageName())
                                > rank(use.getOriginClass().getPackageName()))
                        .toList());
    }
}
