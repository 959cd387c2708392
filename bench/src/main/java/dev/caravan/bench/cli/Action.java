package dev.caravan.bench.cli;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A subcommand. Results go to standard output, and everything else to standard error. */
abstract class Action implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    final void note(List<String> notes) {
        note(notes, err());
    }

    static void note(List<String> notes, PrintWriter err) {
        notes.forEach(note -> err.println("note: " + Text.line(note)));
    }

    static void between(String option, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new Problem(option + " must be from " + Text.number(min) + " to " + Text.number(max) + ", but is "
                    + Text.number(value));
        }
    }

    static void positive(String option, @Nullable Double value) {
        if (value != null && !(value > 0 && Double.isFinite(value))) {
            throw new Problem(option + " must be a number above 0, but is " + value);
        }
    }

    /** A percentage, with or without its sign, as a share. */
    static final class Percent implements CommandLine.ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (!text.matches("(\\d+\\.?\\d*|\\.\\d+)%?")) {
                throw new CommandLine.TypeConversionException(
                        Text.quote(text) + " is not a percentage such as 5 or 0.5%");
            }
            return Double.parseDouble(text.replace("%", "")) / 100;
        }
    }
}
