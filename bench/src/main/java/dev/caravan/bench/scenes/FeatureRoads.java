package dev.caravan.bench.scenes;

import dev.caravan.Route;
import dev.caravan.Track;
import dev.caravan.Traffic;
import java.util.ArrayList;
import java.util.List;

/** The standard loops as routes of eight legs. Where all drive, each has a light, and one in four merges into its neighbour. */
final class FeatureRoads {
    private static final int LEGS = 8;
    private static final int LEG_WITH_LIGHT = 3;
    private static final int SHARED_LEG = 6;
    /** A light is red for this many frames, and then green for as many. */
    private static final int PHASE = 256;

    private final List<Route> routes = new ArrayList<>();

    FeatureRoads(Feature feature, List<Track> loops) {
        for (Track loop : loops) {
            List<Track> legs = new ArrayList<>();
            for (int number = 0; number < LEGS; number++) {
                Track leg = loop.slice(loop.length() * number / LEGS, loop.length() * (number + 1) / LEGS);
                legs.add(
                        switch (feature) {
                            case LIMITS ->
                                leg.withSpeedLimit(0, leg.length(), 120 + 20 * ((number + routes.size()) % 4));
                            case CORNERING -> leg.withCorneringLimit(300);
                            default -> leg;
                        });
            }
            if (feature.allDrive() && routes.size() % 4 == 1) {
                legs.set(SHARED_LEG, routes.get(routes.size() - 1).leg(SHARED_LEG));
            }
            routes.add(Route.of(legs));
        }
    }

    Route route(int loop) {
        return routes.get(loop);
    }

    /** The lights take turns, and are spread over the cycle. */
    void changeALight(Traffic traffic, int frame) {
        int loop = frame % routes.size();
        traffic.setRedLight(routes.get(loop).leg(LEG_WITH_LIGHT), (frame + loop * PHASE / 4) / PHASE % 2 == 0);
    }
}
