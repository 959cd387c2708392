package dev.caravan.bench.cli;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Streams;
import dev.caravan.bench.base.Text;
import java.awt.AWTError;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point. Every failure ends as one line on standard error and exit 2. */
@Command(
        name = "caravan",
        description = "Moves crowds along splines, and measures what that costs.",
        footer = "%nExample: caravan profile level.tmx --followers 50000",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Caravan.Version.class,
        sortOptions = false,
        usageHelpWidth = 110,
        subcommands = {
            ProfileCommand.class,
            TuneCommand.class,
            InspectCommand.class,
            ResampleCommand.class,
            BakeCommand.class,
            ViewCommand.class,
            DriveCommand.class,
            BenchCommand.class,
            ReportCommand.class,
            GateCommand.class,
            CompareCommand.class,
            CalibrateCommand.class,
            CompletionCommand.class
        })
public final class Caravan {
    private static final int ERROR = 2;

    private Caravan() {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        if (!List.of(args).contains("view") || Stream.of(args).anyMatch(arg -> arg.startsWith("--png"))) {
            System.setProperty(
                    "java.awt.headless", "true"); // Charts need no display, even if DISPLAY names a dead one.
        }
        System.exit(run(
                new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Caravan())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false);
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        int exit;
        try {
            exit = commandLine()
                    .setOut(out)
                    .setErr(err)
                    .setParameterExceptionHandler((e, given) -> fail(
                            err,
                            e.getMessage() + " (see "
                                    + e.getCommandLine().getCommandSpec().qualifiedName() + " --help)"))
                    .setExecutionExceptionHandler((e, command, parsed) -> fail(err, describe(e)))
                    .execute(args);
        } catch (VirtualMachineError | LinkageError | AWTError e) {
            exit = fail(err, describe(e));
        }
        return out.checkError() && !Streams.isPipe(Streams.STANDARD_OUTPUT)
                ? fail(err, "cannot write to standard output")
                : exit;
    }

    static String describe(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return "out of memory: ask for less, or give Java more with JAVA_TOOL_OPTIONS=-Xmx8g";
        }
        return failure instanceof Problem || failure instanceof IllegalArgumentException
                ? String.valueOf(failure.getMessage())
                : "unexpected failure: " + failure;
    }

    private static int fail(PrintWriter err, String message) {
        err.println("caravan: " + Text.line(message));
        err.flush();
        return ERROR;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "caravan "
                        + Objects.requireNonNullElse(
                                Caravan.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
