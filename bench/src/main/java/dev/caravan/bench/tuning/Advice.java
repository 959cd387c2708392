package dev.caravan.bench.tuning;

import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import java.util.List;

/**
 * A remedy that made the frame faster. The components are fields of profile's JSON.
 *
 * @param java the line of Java, or the JVM's flag
 * @param speedUp the user's frame time over the remedy's
 * @param positionError the worst with the remedy, against the path as it was given
 */
public record Advice(String remedy, String java, double speedUp, double positionError) {
    public static Table table(List<Advice> all) {
        Table table = Table.of("Remedy", "Speed", "Position error", "Use");
        all.forEach(
                one -> table.add(one.remedy, Text.number(one.speedUp) + "x", Text.number(one.positionError), one.java));
        return table;
    }
}
