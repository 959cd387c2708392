package dev.caravan.bench.towns;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.collections.api.list.primitive.DoubleList;
import org.jspecify.annotations.Nullable;

/**
 * A town's roads, as a file or a generator gives them.
 *
 * @param streets the lanes of each one-way street, by its name
 * @param notes what was left out or approximated
 */
public record TownMap(Map<String, List<Lane>> streets, List<Turn> turns, List<String> notes) {
    public static final String CARS = "passenger";

    /** Which classes of vehicle may use a road. An empty list of those allowed means all. */
    public record Access(Set<String> allowed, Set<String> barred) {
        public static final Access ALL = new Access(Set.of(), Set.of());

        public boolean admits(String vehicleClass) {
            return vehicleClass.equals("ignoring")
                    || ((allowed.isEmpty() || allowed.contains(vehicleClass) || allowed.contains("all"))
                            && !barred.contains(vehicleClass)
                            && !barred.contains("all"));
        }
    }

    /** One lane of a street. Its index counts from the kerb, and its points are pairs of x and y. */
    public record Lane(String name, String street, int index, DoubleList points, double limit, Access access) {}

    /**
     * The way from the end of one lane to the start of another.
     *
     * @param points between those two
     * @param major whether it has right of way
     * @param back whether it is a U-turn
     */
    public record Turn(
            Lane from,
            Lane to,
            DoubleList points,
            double limit,
            Access access,
            boolean major,
            boolean back,
            @Nullable Light light) {
        boolean admits(String vehicleClass) {
            return access.admits(vehicleClass) && from.access.admits(vehicleClass) && to.access.admits(vehicleClass);
        }
    }

    /**
     * The phases of a junction's lights, which repeat.
     *
     * @param offset a time at which the first phase begins
     * @param phases a letter for each light: r or u for red, y or Y for amber, and any other for green
     */
    public record Signal(String name, double offset, DoubleList seconds, List<String> phases) {}

    /** One letter of a signal's phases. */
    public record Light(Signal signal, int index) {}
}
