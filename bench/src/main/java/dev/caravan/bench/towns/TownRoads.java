package dev.caravan.bench.towns;

import dev.caravan.Network;
import dev.caravan.Track;
import dev.caravan.Waypoints;
import dev.caravan.bench.towns.TownMap.Lane;
import dev.caravan.bench.towns.TownMap.Turn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.collections.api.list.primitive.DoubleList;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;

/**
 * A town's lanes and turns as tracks, each built when it is first asked for. Vehicles change lane within a junction, so
 * a turn has a track to each lane of the next street.
 */
public final class TownRoads {
    private static final double TOLERANCE = 0.05;

    /** The length of the track for a lane or a turn that has none. */
    private static final double STUB = 0.01;

    private static final int POINTS_A_CHANGE = 9;

    /** What was taken off the map's coordinates, because the kernel works in floats. */
    public final double originX;

    public final double originY;

    private final TownMap map;
    private final IdentityHashMap<Lane, Track> lanes = new IdentityHashMap<>();
    private final IdentityHashMap<Turn, Map<Integer, Track>> turns = new IdentityHashMap<>();
    private final Map<String, List<Turn>> leaving = new HashMap<>();

    public TownRoads(TownMap map) {
        this.map = map;
        DoubleList first = map.streets().values().iterator().next().get(0).points();
        originX = Math.rint(first.get(0));
        originY = Math.rint(first.get(1));
        for (Turn turn : map.turns()) {
            leaving.computeIfAbsent(turn.from().street(), street -> new ArrayList<>())
                    .add(turn);
        }
    }

    public TownMap map() {
        return map;
    }

    /** All tracks that cars may use, as the map draws them. */
    public List<Track> forCars() {
        List<Track> tracks = new ArrayList<>();
        map.streets().values().stream()
                .flatMap(List::stream)
                .filter(lane -> lane.access().admits(TownMap.CARS))
                .forEach(lane -> tracks.add(track(lane)));
        map.turns().stream()
                .filter(turn -> turn.admits(TownMap.CARS))
                .forEach(turn -> tracks.add(track(turn, turn.to())));
        return tracks;
    }

    /** A street's lanes; none if the town lacks that street. */
    List<Lane> lanes(String street) {
        return map.streets().getOrDefault(street, List.of());
    }

    List<Turn> turnsFrom(String street) {
        return leaving.getOrDefault(street, List.of());
    }

    Track track(Lane lane) {
        return lanes.computeIfAbsent(lane, key -> track(lane.points(), lane.limit()));
    }

    Track track(Turn turn, Lane exit) {
        return turns.computeIfAbsent(turn, key -> new HashMap<>()).computeIfAbsent(exit.index(), index -> {
            DoubleList from = turn.from().points();
            DoubleList to = turn.to().points();
            DoubleArrayList points = DoubleArrayList.newListWith(from.get(from.size() - 2), from.getLast());
            points.withAll(turn.points()).addAll(to.get(0), to.get(1));
            return track(index == turn.to().index() ? points : bent(points, exit), turn.limit());
        });
    }

    /** Adds a turn to a network. Lanes are bridges, since the streets of a map meet only at its junctions. */
    void add(Turn turn, Lane exit, Network.Builder network) {
        Track track = track(turn, exit);
        network.link(track(turn.from()), track).link(track, track(exit));
        network.bridge(track(turn.from())).bridge(track(exit));
        if (turn.major()) {
            network.major(track(turn.from())).major(track);
        }
    }

    /** A turn's points, eased over to the start of another lane. */
    private DoubleList bent(DoubleList points, Lane exit) {
        double[] even = track(points, 1).evenPoints(POINTS_A_CHANGE);
        DoubleArrayList bent = new DoubleArrayList();
        for (int at = 0; at < even.length; at++) {
            int point = at / 2;
            double share = point / (POINTS_A_CHANGE - 1.0);
            double shift = exit.points().get(at % 2) - points.get(points.size() - 2 + at % 2);
            bent.add(even[at] + (at % 2 == 0 ? originX : originY) + shift * share * share * (3 - 2 * share));
        }
        return bent;
    }

    private Track track(DoubleList points, double limit) {
        double[] xy = IntStream.range(0, points.size())
                .mapToDouble(at -> points.get(at) - (at % 2 == 0 ? originX : originY))
                .toArray();
        boolean moves = IntStream.range(0, xy.length).anyMatch(at -> Math.abs(xy[at] - xy[at % 2]) >= STUB / 2);
        Waypoints shape = moves ? Waypoints.xy(xy) : Waypoints.xy(xy[0], xy[1], xy[0] + STUB, xy[1]);
        Track track = Track.withTolerance(shape.polyline(), TOLERANCE);
        return Double.isFinite(limit) ? track.withSpeedLimit(0, track.length(), limit) : track;
    }
}
