package dev.caravan.bench.scenes;

import dev.caravan.Driver;
import dev.caravan.EndMode;
import dev.caravan.EventKind;
import dev.caravan.Events;
import dev.caravan.Followers;
import dev.caravan.Track;
import dev.caravan.bench.base.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Cars on random routes over a network's connections, within its limits. One that arrives, or is stuck, starts afresh elsewhere. */
public final class NetworkTown implements Town {
    private static final float GAP = 7.5f;
    private static final double ROAD_A_CAR = 80;
    private static final int MOST_LEGS = 60;
    private static final int MOST_CARS = 100_000;

    /** A network with no right of way can lock, so a car that has stood for this many frames is taken out. */
    private static final int PATIENCE = 30 * 60;

    private final Map<String, Lane> lanes;
    private final Map<String, Track> tracks = new LinkedHashMap<>();
    private final List<String> entries;
    private final Followers crowd = Followers.in2D(0);
    private final Events finishes;
    private final Random random = new Random(1);
    private final float cruise;
    private final float[] x;
    private final float[] y;
    private final double[] left;
    private int frames;

    /** @param cars or 0 for as many as flow well */
    public NetworkTown(List<Route> shapes, Map<String, Lane> lanes, int cars) {
        this.lanes = lanes;
        for (Route shape : shapes) {
            Lane lane = lanes.get(shape.name());
            double[] flat = IntStream.range(0, shape.points().length)
                    .filter(i -> i % shape.dimensions() < 2)
                    .mapToDouble(i -> shape.points()[i])
                    .toArray();
            if (lane != null && lane.forCars()) {
                Track track = Track.withTolerance(new Route("", "", shape.curve(), 2, false, flat).spline(), 0.05);
                tracks.put(shape.name(), track.withSpeedLimit(0, track.length(), lane.limit()));
            }
        }
        entries = tracks.keySet().stream()
                .filter(name -> !lane(name).inJunction())
                .toList();
        Problem.require(!entries.isEmpty(), "the network has no lane for cars");
        cruise = (float) Math.min(
                40,
                entries.stream().mapToDouble(name -> lane(name).limit()).max().orElseThrow());
        double road = entries.stream().mapToDouble(name -> track(name).length()).sum();
        int count = cars > 0 ? cars : (int) Math.min(MOST_CARS, Math.ceil(road / ROAD_A_CAR));
        Problem.require(
                count <= Math.max(1, road / GAP),
                "the network has room for " + Math.max(1, (int) (road / GAP)) + " cars, not " + count);
        Driver driver = Driver.of(cruise, 2.6f, 4.5f).keepingGap(GAP, 1);
        double passed = 0;
        for (String name : entries) {
            while (crowd.size() < count
                    && road * crowd.size() / count - passed < track(name).length()) {
                double place = road * crowd.size() / count - passed;
                crowd.traffic().drive(crowd.add(anyRoute(name), place, 0, EndMode.STOP), driver);
            }
            passed += track(name).length();
        }
        finishes = crowd.recordEvents(count, EventKind.FINISHED);
        x = new float[count];
        y = new float[count];
        left = new double[count];
    }

    @Override
    public Followers crowd() {
        return crowd;
    }

    @Override
    public List<Track> roads() {
        return List.copyOf(tracks.values());
    }

    @Override
    public List<Track> streetsWithLights() {
        return List.of();
    }

    @Override
    public float cruise() {
        return cruise;
    }

    @Override
    public void frame() {
        crowd.advance(1 / 60f);
        for (int i = 0; i < finishes.size(); i++) {
            restart(finishes.handle(i));
        }
        for (int slot = frames++ % PATIENCE; slot < crowd.size(); slot += PATIENCE) {
            long car = crowd.handleAt(slot);
            if (crowd.remaining(car) == left[slot]) {
                restart(car);
            }
            left[slot] = crowd.remaining(car);
        }
        crowd.positions(x, y);
    }

    @Override
    public double[] position(int slot) {
        return new double[] {x[slot], y[slot]};
    }

    /** It tries a few lanes for one whose start is free. */
    private void restart(long car) {
        crowd.setSpeed(car, 0);
        for (int tries = 0; tries == 0 || (tries < 8 && crowd.traffic().gapAhead(car) < GAP); tries++) {
            crowd.setRoute(car, anyRoute(entries.get(random.nextInt(entries.size()))), 0);
        }
    }

    /** A lane with no length has no track, and is passed over. */
    private dev.caravan.Route anyRoute(String first) {
        List<Track> legs = new ArrayList<>();
        String name = first;
        for (int leg = 0; leg < MOST_LEGS; leg++) {
            Optional.ofNullable(tracks.get(name)).ifPresent(legs::add);
            List<String> onward = lane(name).onward().stream()
                    .filter(next -> tracks.containsKey(next)
                            || (lane(next).forCars() && lane(next).inJunction()))
                    .toList();
            if (onward.isEmpty()) {
                break;
            }
            name = onward.get(random.nextInt(onward.size()));
        }
        return dev.caravan.Route.of(legs);
    }

    private Lane lane(String name) {
        return Objects.requireNonNull(lanes.get(name));
    }

    private Track track(String name) {
        return Objects.requireNonNull(tracks.get(name));
    }
}
