package dev.caravan.bench.studies;

import dev.caravan.bench.benchmarks.NetworkStudy;
import dev.caravan.bench.benchmarks.TownStudy;
import dev.caravan.bench.jmh.Racer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the networks study runs. */
final class NetworkPlans {
    private NetworkPlans() {}

    /** A quick plan leaves out the larger network. */
    static List<Heat> heats(boolean quick) {
        List<Heat> heats = new ArrayList<>();
        for (int roads : quick ? List.of(10_000) : List.of(10_000, 100_000)) {
            List<Heat.Variant> building = List.of(
                    variant("linking", "link", roads, roads), variant("and conflicts", "linkAndUse", roads, roads));
            List<Heat.Variant> routing =
                    List.of(variant("shortest", "shortest", roads, 1), variant("cheapest", "cheapest", roads, 1));
            heats.add(new Heat(Fact.NETWORK, roads, building).inLongTurns().slowerBy(roads / 5e3));
            heats.add(new Heat(Fact.ROUTING, roads, routing).inLongTurns().slowerBy(roads / 3e4));
        }
        Racer town = Racer.own("with right of way", TownStudy.class, "step", Map.of());
        heats.add(new Heat(Fact.TOWN, 0, List.of(new Heat.Variant(town, TownStudy.CARS, Map::of))).slowerBy(2));
        return heats;
    }

    private static Heat.Variant variant(String label, String method, int roads, int items) {
        return new Heat.Variant(
                Racer.own(label, NetworkStudy.class, method, Map.of("roads", String.valueOf(roads))), items, Map::of);
    }
}
