package dev.caravan.bench.files;

import dev.caravan.bench.base.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a reader ignores or approximates, counted by kind, with the first of each named. */
final class Remarks {
    private final Map<String, String> firsts = new LinkedHashMap<>();
    private final Map<String, Integer> counts = new LinkedHashMap<>();

    void add(String remark, String name) {
        firsts.putIfAbsent(remark, name);
        counts.merge(remark, 1, Integer::sum);
    }

    List<String> notes() {
        return counts.entrySet().stream()
                .map(kind -> kind.getKey() + ": " + Text.quote(firsts.getOrDefault(kind.getKey(), ""))
                        + (kind.getValue() > 1 ? " and " + Text.number(kind.getValue() - 1) + " more" : ""))
                .toList();
    }
}
