package dev.caravan.bench.jmh;

import java.util.List;
import java.util.Map;

/**
 * One benchmark row, and the JVM to run it in.
 *
 * @param label its name in messages
 * @param mode JMH's short name, such as avgt
 * @param flags more JVM flags for the forks of one of Caravan's benchmarks
 * @param options more options for JMH
 */
public record Entrant(
        String label,
        String javaHome,
        String classPath,
        String benchmark,
        String mode,
        Map<String, String> params,
        Map<String, String> environment,
        List<String> flags,
        List<String> options) {
    /** With no more options for JMH. */
    public Entrant(
            String label,
            String javaHome,
            String classPath,
            String benchmark,
            String mode,
            Map<String, String> params,
            Map<String, String> environment,
            List<String> flags) {
        this(label, javaHome, classPath, benchmark, mode, params, environment, flags, List.of());
    }

    /** With no flags but the benchmark's own. */
    public Entrant(
            String label,
            String javaHome,
            String classPath,
            String benchmark,
            String mode,
            Map<String, String> params,
            Map<String, String> environment) {
        this(label, javaHome, classPath, benchmark, mode, params, environment, List.of());
    }

    /** A row of the running program's own benchmarks, as an average time. */
    public static Entrant own(String label, Class<?> type, String method, Map<String, String> params) {
        return new Entrant(
                label,
                System.getProperty("java.home", ""),
                ownClassPath(),
                type.getName() + "." + method,
                "avgt",
                params,
                Map.of());
    }

    public static String ownClassPath() {
        return System.getProperty("java.class.path", "");
    }

    /** Whether this is one of Caravan's benchmarks, of any release. */
    boolean isCaravans() {
        return benchmark.startsWith("dev.caravan.bench.benchmarks.");
    }

    public Entrant with(Map<String, String> variables) {
        return new Entrant(label, javaHome, classPath, benchmark, mode, params, variables, flags, options);
    }

    public Entrant withFlags(List<String> others) {
        return new Entrant(label, javaHome, classPath, benchmark, mode, params, environment, others, options);
    }

    public Entrant inMode(String other) {
        return new Entrant(label, javaHome, classPath, benchmark, other, params, environment, flags, options);
    }

    public Entrant onJdk(String home) {
        return new Entrant(label, home, classPath, benchmark, mode, params, environment, flags, options);
    }
}
