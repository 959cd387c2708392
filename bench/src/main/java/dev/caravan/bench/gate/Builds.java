package dev.caravan.bench.gate;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.base.Workspace;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Makes the jars of a git ref and of the working tree. Each is a copy in the workspace.
 *
 * @param command a shell command, run in the repository's top folder
 * @param jar what it builds, from that folder: a file, a glob or a class path
 */
public record Builds(Workspace workspace, Path folder, String command, String jar, Progress progress) {
    private static final Duration BUILD_LIMIT = Duration.ofMinutes(30);

    /** A folder alone is not taken for classes, since a branch may have its name. */
    public Side ofJarOrRef(String given) {
        boolean files = given.matches(".*(\\.jar|\\*)(" + File.pathSeparator + ".*)?")
                || Files.isRegularFile(folder.resolve(given));
        return files ? ofJar(given) : ofRef(given);
    }

    public Side ofJar(String given) {
        List<Path> classPath =
                ClassPaths.expand(folder, given, entry -> "cannot read the jar " + entry + ": no such file");
        return new Side(Snapshot.of(classPath, workspace), Origin.of(given, null, false));
    }

    public Side ofWorkingTree() {
        Git top = top();
        boolean edited = !top.run("--no-optional-locks", "status", "--porcelain", "--untracked-files=no")
                .isEmpty();
        return build(top.folder(), Origin.of("the working tree", top.commit("HEAD"), edited));
    }

    private Side ofRef(String ref) {
        Git top = top();
        String commit = top.commit(ref);
        if (commit == null) {
            throw new Problem(Text.quote(ref) + " is neither a jar nor a commit in this repository"
                    + (top.run("rev-parse", "--is-shallow-repository").equals("true")
                            ? ". This is a shallow clone: fetch it with git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*', or set fetch-depth: 0 in actions/checkout"
                            : "; if it is on a remote, run git fetch"));
        }
        // Some builds name their jar after the folder.
        Path tree = workspace.file("tree").resolve(String.valueOf(top.folder().getFileName()));
        Checkout.of(top, commit, tree);
        return build(tree, Origin.of(ref, commit, false));
    }

    private Side build(Path tree, Origin origin) {
        String building = "building " + origin.source();
        progress.show(building, 0);
        boolean windows = File.separatorChar == '\\';
        Workspace.Outcome outcome =
                workspace.run(Git.inFolder(tree, windows ? "cmd" : "sh", windows ? "/c" : "-c", command), BUILD_LIMIT);
        Problem.require(outcome.exit() == 0, building + " failed with exit " + outcome.exit() + ": " + outcome.cause());
        List<Path> made = ClassPaths.expand(
                tree, jar, entry -> building + " did not make " + entry + "; say what it makes with --jar");
        return new Side(Snapshot.of(made, workspace), origin);
    }

    private Git top() {
        Workspace.Outcome top = new Git(workspace, folder).attempt("rev-parse", "--show-cdup");
        Problem.require(
                top.exit() == 0, folder + " is not in a git repository; give two jars with --base and --candidate");
        return new Git(
                workspace, folder.resolve(top.output().strip()).toAbsolutePath().normalize());
    }
}
