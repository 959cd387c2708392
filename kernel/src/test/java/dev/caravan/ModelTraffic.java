package dev.caravan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The rules of traffic as the manual gives them, in doubles, by looking at everyone from everyone. */
final class ModelTraffic {
    final List<Car> cars = new ArrayList<>();
    final Set<Track> red = new HashSet<>();

    /** A follower at the start of a frame. It has a driver unless that is null, and no stop unless that has a track. */
    record Car(
            long handle,
            Route route,
            int leg,
            double place,
            double speed,
            double factor,
            boolean resting,
            Driver driver,
            Track stopTrack,
            double stop,
            boolean waits) {
        /** To the start of a leg. */
        double wayTo(int later) {
            return IntStream.range(leg, later)
                            .mapToDouble(k -> route.leg(k).length())
                            .sum()
                    - place;
        }

        double forward() {
            return resting ? 0 : speed * factor;
        }

        double gap() {
            return driver == null || Float.isNaN(driver.gap()) ? 0 : driver.gap();
        }

        /** The first leg from its own on that is a track, or −1. No route here has a track twice. */
        int legOn(Track track) {
            return IntStream.range(leg, route.legCount())
                    .filter(k -> route.leg(k) == track)
                    .findFirst()
                    .orElse(-1);
        }
    }

    /** The way to the first red light or stop before the start of a leg; infinite if there is none. */
    double hold(Car car, int before) {
        double nearest = car.waits ? 0 : Double.POSITIVE_INFINITY;
        for (int k = car.leg; k < before && car.driver != null; k++) {
            if (red.contains(car.route.leg(k))) {
                nearest = Math.min(nearest, Math.max(0, car.wayTo(k + 1) - 0.0005));
            }
            if (car.route.leg(k) == car.stopTrack && car.wayTo(k) + car.stop >= 0) {
                nearest = Math.min(nearest, car.wayTo(k) + car.stop);
            }
        }
        return nearest;
    }

    /** The way to another that is ahead on its route; infinite for any other. */
    static double wayTo(Car car, Car other) {
        int leg = car.legOn(other.route.leg(other.leg));
        double way = leg < 0 ? -1 : car.wayTo(leg) + other.place;
        return way > 0 || (way == 0 && other.handle < car.handle) ? way : Double.POSITIVE_INFINITY;
    }

    /** How far a driver goes in a frame. */
    double way(Car car, double seconds) {
        double dt = seconds * car.factor;
        Driver driver = car.driver;
        double speed = Math.min(
                car.speed + driver.acceleration() * dt, Math.max(driver.cruise(), car.speed - driver.braking() * dt));
        double hold = hold(car, car.route.legCount());
        speed = Math.min(speed, krauss(driver, dt / 2, 0, hold));
        for (int k = car.leg; k < car.route.legCount() && !Float.isNaN(driver.gap()); k++) {
            Track track = car.route.leg(k);
            Car leader = cars.stream()
                    .filter(other -> other.route.leg(other.leg) == track && Double.isFinite(wayTo(car, other)))
                    .min(Comparator.comparingDouble(Car::place).thenComparingLong(other -> -other.handle))
                    .orElse(null);
            if (leader != null) {
                speed = Math.min(speed, safe(driver, dt, leader.forward(), wayTo(car, leader) - driver.gap()));
            }
            if (k > car.leg && hold(car, k) == Double.POSITIVE_INFINITY) {
                speed = Math.min(speed, merging(car, k, dt));
            }
        }
        return Math.min(speed * dt, Math.min(hold, car.wayTo(car.route.legCount())));
    }

    private double merging(Car car, int leg, double dt) {
        double speed = Double.POSITIVE_INFINITY;
        for (Car other : cars) {
            int theirs = other.legOn(car.route.leg(leg));
            if (theirs > other.leg
                    && other.route.leg(theirs - 1) != car.route.leg(leg - 1)
                    && hold(other, theirs) == Double.POSITIVE_INFINITY) {
                double lead = car.wayTo(leg) - other.wayTo(theirs);
                if (lead > 0 || (lead == 0 && other.handle < car.handle)) {
                    speed = Math.min(
                            speed,
                            Math.max(
                                    safe(car.driver, dt, other.forward(), lead - car.gap()),
                                    safe(car.driver, dt, 0, car.wayTo(leg) - Math.max(car.gap(), other.gap()))));
                }
            }
        }
        return speed;
    }

    private static double safe(Driver driver, double dt, double leader, double room) {
        double safe = room <= 0 ? 0 : Math.min(room / dt, krauss(driver, Math.max(driver.headway(), dt), leader, room));
        return safe < driver.cruise() / 10_000 ? 0 : safe;
    }

    private static double krauss(Driver driver, double time, double leader, double room) {
        double lag = driver.braking() * time;
        return Math.sqrt(lag * lag + leader * leader + 2 * driver.braking() * room) - lag;
    }
}
