package dev.caravan.bench.jmh;

import java.util.List;
import java.util.Map;

/**
 * One benchmark row, and the JVM to run it in.
 *
 * @param label the racer's name in messages
 * @param benchmark the benchmark's full name; for a member of a group, that of the group, a colon and the method's
 * @param mode JMH's short name, such as avgt
 * @param flags more JVM flags for the forks of one of Caravan's benchmarks
 * @param options more options for JMH
 * @param earlier benchmarks that take the same turns before it in each fork, in the order of their names
 */
public record Racer(
        String label,
        String javaHome,
        String classPath,
        String benchmark,
        String mode,
        Map<String, String> params,
        Map<String, String> environment,
        List<String> flags,
        List<String> options,
        List<String> earlier) {
    static final char MEMBER_SIGN = ':';

    /** A row of the running program's own benchmarks, as an average time. */
    public static Racer own(String label, Class<?> type, String method, Map<String, String> params) {
        return new Racer(
                label,
                System.getProperty("java.home", ""),
                ownClassPath(),
                type.getName() + "." + method,
                "avgt",
                params,
                Map.of(),
                List.of(),
                List.of(),
                List.of());
    }

    public static String ownClassPath() {
        return System.getProperty("java.class.path", "");
    }

    /** Whether this is one of Caravan's benchmarks, of any release. */
    boolean isCaravans() {
        return benchmark.startsWith("dev.caravan.bench.benchmarks.");
    }

    public Racer with(Map<String, String> variables) {
        return new Racer(label, javaHome, classPath, benchmark, mode, params, variables, flags, options, earlier);
    }

    public Racer withFlags(List<String> others) {
        return new Racer(label, javaHome, classPath, benchmark, mode, params, environment, others, options, earlier);
    }

    public Racer after(List<String> others) {
        return new Racer(label, javaHome, classPath, benchmark, mode, params, environment, flags, options, others);
    }

    /** The benchmark as JMH knows it. */
    String group() {
        return member().isEmpty() ? benchmark : benchmark.substring(0, benchmark.indexOf(MEMBER_SIGN));
    }

    /** The method's name if the row is one member of a group, and otherwise empty. */
    public String member() {
        return benchmark.indexOf(MEMBER_SIGN) < 0 ? "" : benchmark.substring(benchmark.indexOf(MEMBER_SIGN) + 1);
    }

    public Racer inMode(String other) {
        return new Racer(label, javaHome, classPath, benchmark, other, params, environment, flags, options, earlier);
    }

    public Racer onJdk(String home) {
        return new Racer(label, home, classPath, benchmark, mode, params, environment, flags, options, earlier);
    }
}
