package dev.caravan.bench.gate;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Progress;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.base.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;

/**
 * Makes the jars of a git ref and of the working tree. A ref is unpacked into the workspace through an index of its
 * own, so the repository is not written to and no work tree can be left registered in it.
 *
 * @param command a shell command, run in the repository's top folder
 * @param jar what it builds, from that folder
 */
public record Builds(Workspace workspace, Path folder, String command, String jar, Progress progress) {
    private static final Duration BUILD_LIMIT = Duration.ofMinutes(30);
    private static final Duration GIT_LIMIT = Duration.ofMinutes(5);

    public Path jarOrRef(String given) {
        if (FilenameUtils.isExtension(given, "jar") || Files.isRegularFile(folder.resolve(given))) {
            return snapshot(folder.resolve(given));
        }
        Path top = top();
        Workspace.Outcome commit =
                git(top, Map.of(), "rev-parse", "--verify", "--quiet", "--end-of-options", given + "^{commit}");
        if (commit.exit() != 0) {
            boolean shallow = git(top, Map.of(), "rev-parse", "--is-shallow-repository")
                    .output()
                    .strip()
                    .equals("true");
            throw new Problem(Text.quote(given) + " is neither a jar nor a commit in this repository"
                    + (shallow
                            ? ". This is a shallow clone: fetch it with git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*', or set fetch-depth: 0 in actions/checkout"
                            : "; if it is on a remote, run git fetch"));
        }
        Path tree = workspace.file("tree");
        Disk.createFolder(tree);
        String id = commit.lastLine();
        Workspace.Outcome unpacked = git(
                top,
                Map.of("GIT_INDEX_FILE", workspace.file("index").toString()),
                "--work-tree=" + tree,
                "read-tree",
                "--reset",
                "-u",
                "--no-sparse-checkout",
                id);
        Problem.require(unpacked.exit() == 0, "cannot unpack " + given + ": " + unpacked.cause());
        return build(tree, given);
    }

    public Path workingTree() {
        return build(top(), "the working tree");
    }

    /** A copy, so that a later build cannot change a jar that is being measured. */
    public Path snapshot(Path file) {
        Problem.require(Files.isRegularFile(file), "cannot read the jar " + file + ": no such file");
        Path copy = workspace.file(String.valueOf(file.getFileName()));
        try {
            return Files.copy(file, copy);
        } catch (IOException e) {
            throw Problem.cannot("read the jar " + file, e);
        }
    }

    private Path build(Path tree, String what) {
        progress.show("building " + what, 0);
        boolean windows = File.separatorChar == '\\';
        ProcessBuilder shell =
                new ProcessBuilder(windows ? "cmd" : "sh", windows ? "/c" : "-c", command).directory(tree.toFile());
        Workspace.Outcome outcome = workspace.run(shell, BUILD_LIMIT);
        Problem.require(
                outcome.exit() == 0,
                "building " + what + " failed with exit " + outcome.exit() + ": " + outcome.cause());
        Problem.require(
                Files.isRegularFile(tree.resolve(jar)),
                "building " + what + " did not make " + jar + "; say what it makes with --jar");
        return snapshot(tree.resolve(jar));
    }

    private Path top() {
        Workspace.Outcome top = git(folder, Map.of(), "rev-parse", "--show-cdup");
        Problem.require(
                top.exit() == 0, folder + " is not in a git repository; give two jars with --base and --candidate");
        return folder.resolve(top.output().strip()).normalize();
    }

    private Workspace.Outcome git(Path in, Map<String, String> environment, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder("git").directory(in.toFile());
        builder.command().addAll(List.of(arguments));
        builder.environment().putAll(environment);
        return workspace.run(builder, GIT_LIMIT);
    }
}
