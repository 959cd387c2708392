package dev.caravan.bench;

import dev.caravan.bench.base.Disk;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The code in the manual. */
public final class Manual {
    private Manual() {}

    public static List<String> javaBlocks(String page) {
        return blocks(page, "java");
    }

    public static List<String> blocks(String page, String language) {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Disk.readText(Path.of("..", page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
