package dev.caravan.bench.gate;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one side of a judgement was.
 *
 * @param source the ref, jar or result file, as the user named it
 * @param commit null if it was not built here
 * @param edited whether tracked files differed from the commit
 * @param jvmArgs the flags given for this side, beyond each benchmark's own
 */
public record Origin(
        String source,
        @Nullable String commit,
        boolean edited,
        @Nullable String jdk,
        List<String> jvmArgs) {
    /** The origin of a side that runs on this JDK. */
    static Origin of(String source, @Nullable String commit, boolean edited) {
        return new Origin(source, commit, edited, System.getProperty("java.version"), List.of());
    }

    String describe() {
        return source
                + (commit == null ? "" : " at " + commit.substring(0, 12))
                + (edited ? " with changes" : "")
                + (jdk == null ? "" : ", JDK " + jdk)
                + (jvmArgs.isEmpty() ? "" : ", " + String.join(" ", jvmArgs));
    }
}
