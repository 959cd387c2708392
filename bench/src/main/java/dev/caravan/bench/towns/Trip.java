package dev.caravan.bench.towns;

import dev.caravan.Driver;
import java.util.List;

/**
 * One vehicle's journey.
 *
 * @param streets those that the vehicle must pass, in order
 * @param routed whether those are all of its streets; otherwise the quickest way between them is found
 */
public record Trip(
        String name, double departure, String vehicleClass, Driver driver, List<String> streets, boolean routed) {}
