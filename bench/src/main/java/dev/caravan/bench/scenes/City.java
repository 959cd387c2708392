package dev.caravan.bench.scenes;

import dev.caravan.Driver;
import dev.caravan.EndMode;
import dev.caravan.Route;
import dev.caravan.Track;
import dev.caravan.Traffic;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cars on a grid of {@link Streets} with lights, in metres and seconds. Each laps a route of its own, and slots say nothing
 * about where a car is. A block is as long as it must be for the cars to flow.
 */
public final class City extends KernelMover {
    public static final float CRUISE = 14;
    public static final int TICKS_A_SECOND = 60;
    /** The crossings on each side of a city of just over 100,000 tracks. */
    public static final int LARGE = 130;

    private static final float GAP = 7.5f;
    private static final double STREET_A_CAR = 36;
    private static final int CYCLE = 30 * TICKS_A_SECOND;
    /** When in its half of the cycle a light turns green, amber and red. */
    private static final int[] CHANGES = {0, 10 * TICKS_A_SECOND, 13 * TICKS_A_SECOND};

    private final Streets streets;

    private final Traffic traffic;
    /** The streets whose lights turn green at each tick of the cycle. */
    private final List<List<Track>> byStart =
            Stream.<List<Track>>generate(ArrayList::new).limit(CYCLE).toList();

    private int tick;

    /** @param columns of crossings; even, as the rows are */
    public City(int columns, int rows, int cars) {
        super(Scene.standard(2, 1).withFollowers(cars), List.of());
        streets = new Streets(
                columns,
                rows,
                2 * Streets.MOUTH + Math.max(60, STREET_A_CAR * cars / (2.0 * columns * rows - columns - rows)));
        traffic = crowd.traffic();
        Random random = new Random(1);
        for (int crossing = 0; crossing < streets.crossings(); crossing++) {
            int start = random.nextInt(CYCLE);
            for (int axis = 0; axis < 2 && streets.hasLights(crossing); axis++) {
                int green = (start + axis * CYCLE / 2) % CYCLE;
                byStart.get(green).add(streets.arriving(crossing, axis));
                traffic.setRedLight(streets.arriving(crossing, axis), (CYCLE - green) % CYCLE >= CHANGES[1]);
            }
        }
        fill(random);
        for (int second = 0; second < 15; second++) {
            run(TICKS_A_SECOND); // For the queues to form.
        }
    }

    /** The drivers' mean speed, as a share of {@link #CRUISE}. */
    public double meanSpeed() {
        return IntStream.range(0, count)
                        .mapToDouble(slot -> crowd.speed(crowd.handleAt(slot)))
                        .average()
                        .orElse(0)
                / CRUISE;
    }

    @Override
    public void frame() {
        run(1);
        crowd.positions(x, y);
    }

    /** Runs one frame of so many ticks. */
    public void run(int ticks) {
        for (int k = 0; k < ticks; k++) {
            tick = (tick + 1) % CYCLE;
            for (int change = 0; change < CHANGES.length; change++) {
                List<Track> lights = byStart.get((tick + CYCLE - CHANGES[change]) % CYCLE);
                for (int i = 0; i < lights.size(); i++) {
                    traffic.setAmberLight(lights.get(i), change == 1);
                    traffic.setRedLight(lights.get(i), change == 2);
                }
            }
        }
        crowd.advance((float) ticks / TICKS_A_SECOND);
    }

    /** Each starts on the first street of its lap, behind those that are there already. */
    private void fill(Random random) {
        Driver[] drivers = IntStream.rangeClosed(-2, 2)
                .mapToObj(k -> Driver.of(CRUISE + k / 2f, 2.6f, 4.5f).keepingGap(GAP, 1))
                .toArray(Driver[]::new);
        IdentityHashMap<Track, Integer> parked = new IdentityHashMap<>();
        while (crowd.size() < count) {
            Route lap = streets.anyLap(random);
            double place = lap.leg(0).length() - (parked.merge(lap.leg(0), 1, Integer::sum) - 0.5) * STREET_A_CAR * 0.7;
            if (place >= 0) {
                traffic.drive(crowd.add(lap, place, 0, EndMode.LOOP), drivers[random.nextInt(drivers.length)]);
            }
        }
    }
}
