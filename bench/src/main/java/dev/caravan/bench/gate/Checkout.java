package dev.caravan.bench.gate;

import dev.caravan.bench.base.Disk;
import dev.caravan.bench.base.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Checks a commit out as a repository of its own, with its history, tags and submodules, for builds that ask git. It
 * borrows the objects of the user's repository, which is not written to and has no work tree registered in it.
 *
 * <p>{@code git clone --shared} is not enough: of a shallow clone it lacks a commit that was fetched by its id, and of a
 * partial clone it leaves files out.
 */
final class Checkout {
    private static final Pattern SUBMODULE = Pattern.compile("160000 commit (\\w+)\t(.+)", Pattern.DOTALL);

    private Checkout() {}

    static void of(Git source, String commit, Path tree) {
        Disk.createFolder(tree);
        Git copy = new Git(source.workspace(), tree);
        copy.run(
                "init", "--quiet", "--template=", "--object-format=" + source.run("rev-parse", "--show-object-format"));
        Disk.write(tree.resolve(".git/objects/info/alternates"), source.own("objects") + "\n");
        Path shallow = source.own("shallow");
        if (Files.exists(shallow)) {
            Disk.write(tree.resolve(".git/shallow"), Disk.readText(shallow));
        }
        // The source unpacks, as only it has the filters, and the remote for what a partial clone lacks. Half of a
        // split index would stay in the source.
        ProcessBuilder unpack = source.command(
                "-c",
                "core.splitIndex=false",
                "read-tree",
                "--reset",
                "-u",
                "--no-sparse-checkout",
                "--no-recurse-submodules",
                commit);
        unpack.environment().put("GIT_WORK_TREE", tree.toString());
        unpack.environment().put("GIT_INDEX_FILE", tree.resolve(".git/index").toString());
        source.run(unpack);

        Path refs = source.workspace().file("refs");
        String updates = source.run(
                "for-each-ref", "--format=update %(refname) %(objectname)", "refs/heads", "refs/tags", "refs/remotes");
        Disk.write(
                refs,
                updates.lines()
                        .filter(line -> line.startsWith("update "))
                        .map(line -> line + "\n")
                        .collect(Collectors.joining()));
        copy.run("update-ref", "--no-deref", "HEAD", commit);
        copy.run(copy.command("update-ref", "--stdin").redirectInput(refs.toFile()));
        Workspace.Outcome origin = source.attempt("config", "remote.origin.url");
        if (origin.exit() == 0) {
            copy.run("config", "remote.origin.url", origin.lastLine());
        }
        for (String entry :
                source.run("ls-tree", "-r", "-z", "--full-tree", commit).split("\0", -1)) {
            Matcher submodule = SUBMODULE.matcher(entry);
            if (submodule.matches()) {
                submodule(source, copy, submodule.group(2), submodule.group(1));
            }
        }
    }

    /**
     * Checks a submodule out from the user's own copy if that has the commit, or else fetches it. A submodule that the
     * user left empty stays empty.
     */
    private static void submodule(Git source, Git copy, String path, String commit) {
        Path inUse = source.folder().resolve(path);
        Git local = new Git(source.workspace(), inUse);
        boolean checkedOut = Files.exists(inUse.resolve(".git"));
        if (checkedOut && local.commit(commit) != null) {
            of(local, commit, copy.folder().resolve(path));
        } else if (checkedOut || !source.run("ls-files", "--stage", "--", path).startsWith("160000")) {
            copy.run("submodule", "update", "--init", "--recursive", "--", path);
        }
    }
}
