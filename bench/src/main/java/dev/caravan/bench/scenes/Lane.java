package dev.caravan.bench.scenes;

import java.util.List;

/**
 * What a road network says of one lane besides its shape.
 *
 * @param limit in units a second
 * @param inJunction whether it only leads from one road to another
 * @param onward the names of the lanes that a car may take from its end
 */
public record Lane(double limit, boolean forCars, boolean inJunction, List<String> onward) {}
