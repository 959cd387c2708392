package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Opens the templates that a Tiled map names, if they are regular local files, and each only once. */
final class Templates {
    private static final Pattern REMOTE = Pattern.compile("(?s)([\\\\/]{2}|\\w{2,}:).*");
    private static final int MOST = 10_000;

    private final @Nullable Path folder;
    private final Found found;
    private final Map<String, Optional<Element>> known = new HashMap<>();
    private long bytes;

    Templates(@Nullable Path folder, Found found) {
        this.folder = folder;
        this.found = found;
    }

    /** The template's object; null if this one has none, or it cannot be had. */
    @Nullable
    Element of(Element object) {
        String name = object.attr("template");
        return name.isEmpty() ? null : known.computeIfAbsent(name, this::open).orElse(null);
    }

    /** Every copy of a template's points counts as read, so that a small map cannot ask for much work. */
    void count(long more) {
        bytes += more;
        Limits.check(bytes, 2L * Limits.DOCUMENT_BYTES, "bytes of templates and points, counting each copy");
    }

    private Optional<Element> open(String name) {
        Limits.check(known.size() + 1L, MOST, "templates");
        Path file = folder == null || REMOTE.matcher(name).matches() ? null : folder.resolve(name);
        if (file == null || !Files.isRegularFile(file)) {
            found.note("the template " + Text.quote(name)
                    + (folder == null ? " cannot be found from standard input" : " is not a regular local file")
                    + ", so objects that take their shape from it were left out");
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            long size = Files.size(file);
            Limits.checkDocument(size);
            count(size);
            Element root = TiledJson.orXml(in.readNBytes((int) size));
            return Optional.of(root.children().stream()
                    .filter(child -> child.tagName().equals("object"))
                    .findFirst()
                    .orElseThrow(() -> new Problem("it holds no object")));
        } catch (IOException e) {
            throw Problem.cannot("read the template " + Text.quote(name), e);
        } catch (Problem e) {
            throw new Problem("the template " + Text.quote(name) + ": " + e.getMessage(), e);
        }
    }
}
