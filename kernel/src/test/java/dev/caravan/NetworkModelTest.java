package dev.caravan;

import static dev.caravan.Fixtures.crowd;
import static dev.caravan.Towns.WIDTH;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Random traffic on networks, with lights, new routes and edits under moving cars, judged by what a viewer would see. */
class NetworkModelTest {
    private static final int MOST_FOLLOWERS = 40;

    private final List<Track> tracks = new ArrayList<>();
    private final Followers crowd = crowd(2);

    /** Restored or copied now and then. It gets the same calls. */
    private Followers twin = crowd(2);

    private Network network;
    private Random random;
    private int arrivals;

    static Stream<Arguments> runs() {
        int seeds = Integer.getInteger("traffic.seeds", 2);
        return Stream.of("one-way", "two-way", "roundabout", "railway")
                .flatMap(town -> Stream.of(1 / 60f, 0.1f, 1f)
                        .flatMap(seconds -> IntStream.range(0, seconds < 0.1f ? (seeds + 3) / 4 : seeds)
                                .mapToObj(seed -> Arguments.of(town, seconds, seed))));
    }

    private void both(Consumer<Followers> call) {
        call.accept(crowd);
        call.accept(twin);
    }

    private List<Long> handles() {
        return IntStream.range(0, crowd.size()).mapToObj(crowd::handleAt).toList();
    }

    private <T> T any(List<T> some) {
        return some.get(random.nextInt(some.size()));
    }

    private void use(Network next) {
        network = next;
        both(each -> each.traffic().use(network, WIDTH));
    }

    /** A walk that ends in the middle of a long road, as a trip that ended in a junction would block it. */
    private List<Track> wander(List<Track> first) {
        List<Track> legs = new ArrayList<>(first);
        for (int more = 2 + random.nextInt(8);
                more > 0 || legs.get(legs.size() - 1).length() < 25;
                more--) {
            List<Track> next = network.next(legs.get(legs.size() - 1));
            if (next.isEmpty()) {
                break;
            }
            legs.add(any(next));
        }
        return legs;
    }

    private void spawn() {
        Route route = Route.of(wander(List.of(any(network.roads()))));
        Driver driver = Driver.of(random.nextFloat(6, 16), random.nextFloat(1, 4), random.nextFloat(2, 6))
                .keepingGap(random.nextFloat(2.5f, 4), random.nextInt(5) == 0 ? 0 : random.nextFloat(1.5f))
                .withLength(random.nextInt(8) == 0 ? 12 : random.nextInt(6));
        double distance = driver.length() + random.nextDouble(route.leg(0).length());
        float speed = random.nextInt(6);
        boolean room = crowd.traffic().hasRoom(route, distance, speed, driver);
        assertEquals(room, twin.traffic().hasRoom(route, distance, speed, driver));
        if (room && distance < route.length() - 20) {
            both(each -> each.traffic().drive(each.add(route, distance, speed, EndMode.STOP), driver));
        }
    }

    /** Keeps the legs up to where the driver can still stop, and chooses the rest afresh. */
    private void reroute(long handle) {
        Route old = crowd.route(handle);
        double distance = crowd.routeDistance(handle);
        List<Track> kept = new ArrayList<>();
        for (double way = 0;
                kept.size() < old.legCount() && way < distance + 110;
                way += kept.get(kept.size() - 1).length()) {
            kept.add(old.leg(kept.size()));
        }
        Route route = Route.of(wander(kept));
        if (kept.size() < old.legCount()) {
            both(each -> each.setRoute(handle, route, distance));
        }
    }

    /** Takes out a road that nobody has on its route, or puts one back. */
    private void edit() {
        Track road = any(tracks);
        if (!network.contains(road)) {
            use(network.toBuilder().road(road).build());
        } else if (!crowd.tracksInUse().contains(road)) {
            use(network.toBuilder().remove(road).build());
        }
    }

    private void meddle(boolean edits) {
        if (crowd.size() < MOST_FOLLOWERS) {
            spawn();
        }
        Track road = any(network.roads());
        boolean amber = random.nextInt(5) == 0;
        if (random.nextBoolean() || network.next(road).isEmpty()) {
            both(each -> each.traffic().setAmberLight(road, amber));
        } else {
            Track turn = any(network.next(road));
            both(each -> each.traffic().setAmberLight(road, turn, amber));
        }
        switch (crowd.size() == 0 ? -1 : random.nextInt(24)) {
            case 0 -> {
                long handle = any(handles());
                both(each -> each.remove(handle));
            }
            case 1, 2 -> reroute(any(handles()));
            case 3 -> twin.copyFrom(crowd);
            case 4, 5 -> {
                twin = Followers.restore(crowd.save(tracks), tracks);
                assertArrayEquals(crowd.save(tracks), twin.save(tracks));
                twin.traffic().use(network, WIDTH);
                assertArrayEquals(crowd.save(tracks), twin.save(tracks));
            }
            case 6, 7 -> {
                if (edits) {
                    edit();
                }
            }
            default -> {}
        }
    }

    private void frame(float seconds) {
        List<Long> handles = handles();
        double[] speeds = handles.stream().mapToDouble(crowd::speed).toArray();
        both(each -> each.advance(seconds));
        Towns.watch(crowd, 0.7 * WIDTH, complaint -> fail(complaint));
        for (int slot = 0; slot < speeds.length; slot++) {
            long follower = handles.get(slot);
            if (speeds[slot] - crowd.speed(follower)
                    > 1.03 * crowd.traffic().driver(follower).braking() * seconds) {
                fail(Towns.describe(crowd, slot) + " has braked from " + speeds[slot] + ": "
                        + crowd.traffic().driver(follower));
            }
            assertEquals(crowd.routeDistance(follower), twin.routeDistance(follower));
        }
        // The end of a route stops a driver dead, which is a surprise to the next. So each leaves just before that.
        for (long follower : handles) {
            if (crowd.remaining(follower)
                    <= WIDTH
                            + (crowd.speed(follower)
                                            + crowd.traffic().driver(follower).acceleration() * seconds)
                                    * seconds) {
                both(each -> each.remove(follower));
                arrivals++;
            }
        }
    }

    @ParameterizedTest
    @MethodSource("runs")
    void nobodyTouchesOrBrakesTooHardAndAllArrive(String town, float seconds, int seed) {
        random = new Random(seed);
        Network.Builder builder = (switch (town) {
                    case "one-way" -> Network.of(Towns.oneWayGrid(4, 45), 0.01);
                    case "two-way" -> Network.of(Towns.twoWayGrid(3, 50), 0.01);
                    case "roundabout" -> Network.of(Towns.roundabout(12 + seed % 3 * 9), 0.01);
                    default -> Towns.railway();
                })
                .toBuilder();
        tracks.addAll(builder.build().roads());
        tracks.stream().filter(road -> random.nextInt(3) == 0).forEach(builder::major);
        use(builder.build());
        for (int tick = 0; tick < 400; tick++) {
            meddle(!town.equals("railway"));
            for (int frame = 0; frame < Math.max(1, 0.3f / seconds); frame++) {
                frame(seconds);
            }
        }
        assertArrayEquals(crowd.save(tracks), twin.save(tracks));
        for (Track road : tracks) {
            both(each -> each.traffic().setAmberLight(road, false));
            tracks.forEach(turn -> both(each -> each.traffic().setAmberLight(road, turn, false)));
        }
        for (int frame = 0; frame < 1200 / seconds && crowd.size() > 0; frame++) {
            frame(seconds);
        }
        assertEquals(
                List.of(),
                IntStream.range(0, crowd.size())
                        .mapToObj(slot -> Towns.describe(crowd, slot))
                        .toList());
        assertTrue(arrivals > 5, arrivals + " arrived");
    }
}
