package dev.caravan.bench.towns;

import dev.caravan.Driver;
import java.util.Map;

/** What SUMO takes a class of vehicle to be, where a type says nothing else. */
public final class VehicleClass {
    private static final Driver CAR = driver(5, 2.5, 2.6, 4.5, 200);
    private static final Driver VAN = driver(6.5, 2.5, 2.6, 4.5, 200);
    private static final Map<String, Driver> OTHERS = Map.ofEntries(
            Map.entry("delivery", VAN),
            Map.entry("emergency", VAN),
            Map.entry("bus", driver(12, 2.5, 1.2, 4, 100)),
            Map.entry("coach", driver(14, 2.5, 2, 4, 100)),
            Map.entry("truck", driver(7.1, 2.5, 1.3, 4, 130)),
            Map.entry("trailer", driver(16.5, 2.5, 1.1, 4, 130)),
            Map.entry("motorcycle", driver(2.2, 2.5, 6, 10, 200)),
            Map.entry("moped", driver(2.1, 2.5, 1.1, 7, 60)),
            Map.entry("bicycle", driver(1.6, 0.5, 1.2, 3, 20)),
            Map.entry("tram", driver(22, 2.5, 1, 3, 80)),
            Map.entry("rail_urban", driver(109.5, 5, 1, 3, 100)),
            Map.entry("rail", driver(135, 5, 0.25, 1.3, 160)),
            Map.entry("rail_electric", driver(200, 5, 0.5, 1.3, 220)),
            Map.entry("rail_fast", driver(200, 5, 0.5, 1.3, 330)));

    private VehicleClass() {}

    /** A car, for any class that has no figures of its own. */
    public static Driver driver(String vehicleClass) {
        return OTHERS.getOrDefault(vehicleClass, CAR);
    }

    private static Driver driver(double length, double gap, double acceleration, double braking, double kmPerHour) {
        return Driver.of((float) (kmPerHour / 3.6), (float) acceleration, (float) braking)
                .keepingGap((float) gap, 1)
                .withLength((float) length);
    }
}
