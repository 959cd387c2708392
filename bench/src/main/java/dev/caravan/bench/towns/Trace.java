package dev.caravan.bench.towns;

import dev.caravan.bench.base.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes where each vehicle's front is after a step, as CSV in the map's own coordinates, to a millimetre. */
public final class Trace {
    private final Town town;
    private final CSVPrinter out;

    public Trace(Town town, Writer writer) throws IOException {
        this.town = town;
        out = CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get().print(writer);
        out.printRecord("time", "id", "x", "y", "speed");
    }

    public void writeStep() {
        String time = BigDecimal.valueOf(town.time()).toPlainString();
        try {
            for (int slot = 0; slot < town.crowd.size(); slot++) {
                out.printRecord(
                        time,
                        Text.cell(town.trip(slot).name()),
                        thousandths(town.x[slot] + town.roads.originX),
                        thousandths(town.y[slot] + town.roads.originY),
                        thousandths(town.speeds[slot]));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static BigDecimal thousandths(double value) {
        return BigDecimal.valueOf(Math.round(1000 * value), 3);
    }
}
