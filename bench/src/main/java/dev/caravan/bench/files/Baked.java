package dev.caravan.bench.files;

import dev.caravan.BakedPaths;
import dev.caravan.Spline;
import dev.caravan.bench.scenes.Route;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Between the paths of a file and the kernel's baked form. */
public final class Baked {
    private Baked() {}

    /** The splines by the names under which they are baked. A name that the file itself has is never given to a repeat. */
    public static Map<String, Spline> splines(PathFile file) {
        Set<String> own = new HashSet<>(file.labels());
        Map<String, Integer> repeats = new HashMap<>();
        Map<String, Spline> splines = new LinkedHashMap<>();
        for (int i = 0; i < file.routes().size(); i++) {
            String label = file.labels().get(i);
            String name = label;
            while (splines.containsKey(name) || (!name.equals(label) && own.contains(name))) {
                name = label + "#" + (1 + repeats.merge(label, 1, Integer::sum));
            }
            splines.put(name, file.routes().get(i).spline());
        }
        return splines;
    }

    static void read(byte[] bytes, Found found) {
        BakedPaths baked = BakedPaths.read(bytes);
        found.origin = baked.origin();
        baked.names().forEach(name -> found.add(Route.of(name, "", baked.spline(name)), true));
    }
}
