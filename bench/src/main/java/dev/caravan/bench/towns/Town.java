package dev.caravan.bench.towns;

import dev.caravan.Driver;
import dev.caravan.EndMode;
import dev.caravan.EventKind;
import dev.caravan.Events;
import dev.caravan.Followers;
import dev.caravan.Track;
import dev.caravan.Traffic;
import dev.caravan.bench.towns.Journeys.Journey;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Drives a town's journeys, step by step. A vehicle enters once there is room, and leaves when it arrives. */
public final class Town {
    /** A vehicle that has stood for so many seconds is stuck. */
    public static final int STUCK = 300;

    /** Roads that are nearer than this conflict: a car's width, and some air. */
    private static final float WIDTH = 2.3f;

    /** A vehicle that is slower than this is waiting. */
    private static final float STANDING = 0.1f;

    /** A vehicle enters with its rear this far along its first lane. */
    private static final double MARGIN = 0.1;

    public final Followers crowd = Followers.in2D(0);
    public final Signals signals;
    public final TownRoads roads;

    // The vehicles' positions by slot, in the roads' own coordinates.
    public final float[] x;
    public final float[] y;
    public final float[] speeds;

    final Journeys journeys;
    int arrived;
    double tripSeconds;
    double waitSeconds;
    long updates;

    private final Traffic traffic = crowd.traffic();
    private final Events finishes;
    private final double step;
    private final boolean endless;
    private final double start;
    private long steps;
    private int departed;

    // By slot: the journey, the steps that it has waited in all, and those since it last moved.
    private final Journey[] driven;
    private final int[] waited;
    private final int[] stood;

    /** The vehicles that are due, by their first lanes; and the lanes that have any. */
    private final Map<Track, Queue<Journey>> due = new HashMap<>();

    private final List<Queue<Journey>> entries = new ArrayList<>();

    /** @param endless whether a vehicle that arrives sets out again */
    public Town(Journeys journeys, double step, boolean endless) {
        this.journeys = journeys;
        this.step = step;
        this.endless = endless;
        roads = journeys.roads;
        int most = journeys.routed.size();
        start = most == 0 ? 0 : journeys.routed.get(0).trip().departure();
        x = new float[most];
        y = new float[most];
        speeds = new float[most];
        driven = new Journey[most];
        waited = new int[most];
        stood = new int[most];
        finishes = crowd.recordEvents(Math.max(1, most), EventKind.FINISHED);
        traffic.use(journeys.network, WIDTH);
        signals = new Signals(journeys, traffic);
    }

    /** The present time, on the clock of the trips. */
    public double time() {
        return after(steps);
    }

    /** When the next step would end. */
    public double nextTime() {
        return after(steps + 1);
    }

    public Trip trip(int slot) {
        return driven[slot].trip();
    }

    /** Whether nothing more will happen: all have set out, and each has arrived or is stuck. */
    public boolean isOver() {
        if (departed < journeys.routed.size() || (crowd.size() == 0 && !entries.isEmpty())) {
            return false;
        }
        for (int slot = 0; slot < crowd.size(); slot++) {
            if (!isStuck(slot)) {
                return false;
            }
        }
        return true;
    }

    /** Whether half of the trips have set out and the town will not fill again, so that there is soon less to see. */
    public boolean isEbbing() {
        return !endless && 2 * departed > journeys.routed.size();
    }

    boolean isStuck(int slot) {
        return stood[slot] * step >= STUCK;
    }

    /** While the town is empty, skips the steps before the next departure, but none that end after a time. */
    void skipIdle(double until) {
        if (crowd.size() == 0 && entries.isEmpty() && departed < journeys.routed.size()) {
            double next = Math.min(until, journeys.routed.get(departed).trip().departure());
            steps = Math.max(steps, (long) ((next - start) / step) - 1);
        }
    }

    public void step() {
        double now = time();
        signals.show(now);
        for (;
                departed < journeys.routed.size()
                        && journeys.routed.get(departed).trip().departure() <= now;
                departed++) {
            queue(journeys.routed.get(departed));
        }
        entries.removeIf(this::enter);
        crowd.advance((float) step);
        updates += crowd.size();
        steps++;
        for (int i = 0; i < finishes.size(); i++) {
            leave(finishes.handle(i));
        }
        crowd.positions(x, y);
        crowd.speeds(speeds);
        for (int slot = 0, count = crowd.size(); slot < count; slot++) {
            int standing = speeds[slot] < STANDING ? 1 : 0;
            waited[slot] += standing;
            stood[slot] = standing * (stood[slot] + 1);
        }
    }

    /** Rounded to a microsecond, so that a decimal step meets decimal departures and phases. */
    private double after(long count) {
        return Math.rint((start + count * step) * 1e6) / 1e6;
    }

    private void queue(Journey journey) {
        Queue<Journey> queue = due.computeIfAbsent(journey.route().leg(0), lane -> new ArrayDeque<>());
        if (queue.isEmpty()) {
            entries.add(queue);
        }
        queue.add(journey);
    }

    /** Lets the first of a queue in if there is room. Returns whether none is left. */
    private boolean enter(Queue<Journey> queue) {
        Journey journey = queue.element();
        Driver driver = journey.trip().driver();
        double place = Math.min(driver.length() + MARGIN, journey.route().leg(0).length() * 0.99);
        if (traffic.hasRoom(journey.route(), place, 0, driver)) {
            int slot = crowd.size();
            traffic.drive(crowd.add(journey.route(), place, 0, EndMode.STOP), driver);
            driven[slot] = queue.remove();
            waited[slot] = (int) ((time() - journey.trip().departure()) / step);
            stood[slot] = 0;
        }
        return queue.isEmpty();
    }

    /** Removes a vehicle. The last vehicle takes its slot, as in the crowd. */
    private void leave(long handle) {
        int slot = crowd.slotOf(handle);
        int last = crowd.size() - 1;
        arrived++;
        tripSeconds += time() - trip(slot).departure();
        waitSeconds += waited[slot] * step;
        if (endless) {
            queue(driven[slot]);
        }
        crowd.remove(handle);
        driven[slot] = driven[last];
        waited[slot] = waited[last];
        stood[slot] = stood[last];
    }
}
