package dev.caravan.internal.traffic;

import static dev.caravan.internal.traffic.Roster.NOBODY;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Makes a driver give way to those who are nearer to a joint on another approach. It finds them by going back from the
 * joint along the roads that feed it. An instance belongs to one thread.
 */
final class Merges {
    /** Roads further back than this are noted, so that a long frame does not search a grid along every path. */
    private static final int DEEPEST_UNNOTED = 3;
    /** The search adds the same lengths as a follower's own way does, but in another order. */
    private static final double ROUNDING = 1 + 1e-9;

    private final Roster roster;
    private final Order order;
    private final Network network;
    private final Caution caution;

    // For each road: the last search that came to it, and how near to the joint it ended there.
    private long[] searches = {};
    private double[] nearest = {};
    private long search;
    // The roads that are still to be searched.
    private @Nullable Road[] pending = new Road[16];
    private double[] pendingWays = new double[16];
    private int[] pendingDepths = new int[16];
    private int count;

    Merges(Roster roster, Order order, Network network, Caution caution) {
        this.roster = roster;
        this.order = order;
        this.network = network;
        this.caution = caution;
    }

    void prepare() {
        if (searches.length < network.roadCount()) {
            searches = new long[network.roadCount() + network.roadCount() / 4];
            nearest = new double[searches.length];
        }
    }

    /** @param way from the driver to the joint, which is the start of a road that it enters from another */
    @SuppressWarnings("NullAway") // The pending roads below the count are there.
    void giveWay(int who, DriverData driver, Road joint, Road via, double way) {
        search++;
        for (Road feeder : joint.feeders) {
            if (feeder != via) {
                search(who, driver, joint, via, way, feeder, 0, 1);
            }
        }
        while (count > 0) {
            Road road = pending[--count];
            pending[count] = null;
            search(who, driver, joint, via, way, road, pendingWays[count], pendingDepths[count]);
        }
    }

    /** @param beyond from the end of the road to the joint */
    private void search(
            int who, DriverData driver, Road joint, Road via, double way, Road road, double beyond, int depth) {
        double start = beyond + road.length;
        for (int other = road.front;
                other != NOBODY && start - roster.places[other] <= way * ROUNDING;
                other = roster.behind[other]) {
            yieldTo(other, who, driver, joint, via, way);
        }
        for (int k = 0; start <= way * ROUNDING && k < road.feeders.length; k++) {
            Road feeder = road.feeders[k];
            if (feeder != joint && (depth < DEEPEST_UNNOTED || isNearest(feeder, start))) {
                push(feeder, start, depth + 1);
            }
        }
    }

    private boolean isNearest(Road road, double beyond) {
        if (searches[road.number] == search && nearest[road.number] <= beyond) {
            return false;
        }
        searches[road.number] = search;
        nearest[road.number] = beyond;
        return true;
    }

    private void push(Road road, double beyond, int depth) {
        if (count == pending.length) {
            pending = Arrays.copyOf(pending, 2 * count);
            pendingWays = Arrays.copyOf(pendingWays, 2 * count);
            pendingDepths = Arrays.copyOf(pendingDepths, 2 * count);
        }
        pending[count] = road;
        pendingWays[count] = beyond;
        pendingDepths[count++] = depth;
    }

    private void yieldTo(int other, int who, DriverData driver, Road joint, Road via, double way) {
        double theirs = wayTo(other, joint, via, way);
        if (!(theirs < way || (theirs == way && order.winsTie(/* who= */ other, /* other= */ who))) || other == who) {
            return;
        }
        Car car = roster.cars[other];
        int engine = car == null ? other : car.engine.who;
        // A wagon is held up with its engine, unless that is through.
        if (engine == who || (engine != other && Double.isNaN(wayTo(engine, joint, via, theirs)))) {
            return;
        }
        DriverData rival = roster.drivers[other];
        double wider = rival != null && rival.gap > driver.gap ? rival.gap : driver.gap;
        double waiting = caution.safeBehind(way, wider, 0);
        double following = caution.safeBehind(way - theirs, driver.gap, roster.forward[other]);
        caution.atMost(waiting > following ? waiting : following);
    }

    /**
     * A follower's way to a joint. It is infinite if it does not come there within a reach, or comes by the given road;
     * and NaN if it does, but a light or its stop holds it first.
     */
    private double wayTo(int who, Road joint, Road via, double reach) {
        Itinerary itinerary = roster.itinerary(who);
        DriverData driver = roster.drivers[who];
        boolean held = roster.waiting[who];
        double way = -roster.places[who];
        for (int leg = roster.legs[who], passed = 0; passed <= itinerary.roads.length; passed++) {
            Road road = itinerary.roads[leg];
            held |= driver != null
                    && (Signals.lightHolds(roster, who, driver, road, leg, way)
                            || Signals.stopIsAhead(roster, who, road, way, passed == 0));
            way += road.length;
            leg = itinerary.after(leg, roster.loops[who]);
            if (leg < 0 || way > reach || (itinerary.roads[leg] == joint && road == via)) {
                break;
            }
            if (itinerary.roads[leg] == joint) {
                return held ? Double.NaN : way;
            }
        }
        return Double.POSITIVE_INFINITY;
    }
}
