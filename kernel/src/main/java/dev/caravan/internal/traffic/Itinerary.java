package dev.caravan.internal.traffic;

/** The roads of a route, or the one road of a lone track. */
final class Itinerary {
    /** The route or the track. */
    final Object path;

    final Road[] roads;
    int users;
    /** Whether anyone has looped on it, which makes its seam a joint. */
    boolean looped;

    Itinerary(Object path, Road[] roads) {
        this.path = path;
        this.roads = roads;
    }

    /** The leg after one; −1 if the way ends there. */
    int after(int leg, boolean loops) {
        return leg + 1 < roads.length ? leg + 1 : loops ? 0 : -1;
    }

    void connect() {
        for (int leg = 1; leg < roads.length; leg++) {
            roads[leg].addFeeder(roads[leg - 1]);
        }
        if (looped) {
            roads[0].addFeeder(roads[roads.length - 1]);
        }
    }
}
