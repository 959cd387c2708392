package dev.caravan.bench.jmh;

import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Starts JMH with its usual arguments, but takes the row's name and parameters from a file in the {@link Overlay}. On a
 * command line they would lose their letters under some locales, and be split at commas. It runs beside other people's
 * jars, so it uses nothing but the JDK and JMH, and has no nested class or lambda.
 */
public final class Launcher {
    static final String ROW = "dev/caravan/bench/jmh/row.properties";

    // The keys in that file. A pattern for the benchmark, and one for those that run before it in each fork.
    static final String BENCHMARK = "benchmark";
    static final String EARLIER = "earlier";

    /** The member of a group that is reported, or nothing. */
    static final String MEMBER = "member";

    /** Followed by a parameter's name. */
    static final String PARAM = "param.";

    private Launcher() {}

    public static void main(String[] args) throws CommandLineOptionException, RunnerException {
        Properties row = row();
        ChainedOptionsBuilder options =
                new OptionsBuilder().parent(new CommandLineOptions(args)).include(row.getProperty(BENCHMARK));
        for (String key : row.stringPropertyNames()) {
            if (key.equals(EARLIER)) {
                options.includeWarmup(row.getProperty(key));
            } else if (key.startsWith(PARAM)) {
                options.param(key.substring(PARAM.length()), row.getProperty(key));
            }
        }
        new Runner(options.build()).run();
    }

    static Properties row() {
        Properties row = new Properties();
        try (InputStream in = ClassLoader.getSystemResourceAsStream(ROW)) {
            row.load(in);
        } catch (IOException e) {
            throw new IllegalStateException("cannot read which row to run", e);
        }
        return row;
    }
}
