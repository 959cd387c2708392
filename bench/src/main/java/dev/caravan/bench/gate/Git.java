package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Workspace;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs git in one folder, whatever repository the environment of a hook or a bisection names. */
record Git(Workspace workspace, Path folder) {
    private static final Duration LIMIT = Duration.ofMinutes(10);

    static ProcessBuilder inFolder(Path folder, String... command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeAll(Set.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"));
        return builder;
    }

    ProcessBuilder command(String... arguments) {
        ProcessBuilder builder = inFolder(folder, "git");
        builder.command().addAll(List.of(arguments));
        return builder;
    }

    Workspace.Outcome attempt(String... arguments) {
        return workspace.run(command(arguments), LIMIT);
    }

    /** Runs git and returns what it printed, or throws if it fails. */
    String run(String... arguments) {
        return run(command(arguments));
    }

    String run(ProcessBuilder command) {
        Workspace.Outcome outcome = workspace.run(command, LIMIT);
        Problem.require(
                outcome.exit() == 0,
                "git " + command.command().get(command.command().get(1).equals("-c") ? 3 : 1) + " failed: "
                        + outcome.cause());
        return outcome.output().strip();
    }

    /** The id of a ref's commit; null if there is none. */
    @Nullable
    String commit(String ref) {
        Workspace.Outcome found = attempt("rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}");
        return found.exit() == 0 ? found.lastLine() : null;
    }

    /** Where the repository keeps something, such as its objects. */
    Path own(String name) {
        return folder.resolve(run("rev-parse", "--git-path", name)).toAbsolutePath();
    }
}
