package dev.caravan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The model's view of a lone track or a route: one line, with its landmarks in forward order. */
@SuppressWarnings("ArrayRecordComponent") // Routes are never compared.
record ModelRoute(Route route, List<Track> legs, double[] starts, List<Landmark> landmarks) {
    record Landmark(double distance, String name) {}

    /** A lone track, with markers at these shares of its length. */
    static ModelRoute of(Track plain, double... shares) {
        double[] markers =
                Arrays.stream(shares).map(share -> share * plain.length()).toArray();
        List<Landmark> all = new ArrayList<>();
        for (int i = 0; i < plain.waypointCount(); i++) {
            all.add(new Landmark(plain.waypointDistance(i), "WAYPOINT " + i));
        }
        for (int i = 0; i < markers.length; i++) {
            all.add(new Landmark(markers[i], "MARKER " + i));
        }
        all.sort(Comparator.comparingDouble(Landmark::distance));
        return new ModelRoute(null, List.of(plain.withMarkers(markers)), new double[] {0, plain.length()}, all);
    }

    static ModelRoute joining(ModelRoute... lone) {
        double[] starts = new double[lone.length + 1];
        List<Landmark> all = new ArrayList<>();
        for (int leg = 0; leg < lone.length; leg++) {
            for (Landmark landmark : lone[leg].landmarks) {
                all.add(new Landmark(starts[leg] + landmark.distance, landmark.name));
            }
            starts[leg + 1] = starts[leg] + lone[leg].length();
        }
        List<Track> legs = Arrays.stream(lone).map(one -> one.legs.get(0)).toList();
        return new ModelRoute(Route.of(legs), legs, starts, all);
    }

    double length() {
        return starts[legs.size()];
    }

    int legAt(double distance) {
        int leg = 0;
        while (leg + 1 < legs.size() && starts[leg + 1] <= distance) {
            leg++;
        }
        return leg;
    }

    double[] pointAt(double distance) {
        return Fixtures.at(legs.get(legAt(distance)), distance - starts[legAt(distance)]);
    }
}
