package dev.caravan.bench.files;

import dev.caravan.Spline;
import dev.caravan.Track;
import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.Route;
import java.util.List;
import java.util.stream.Collectors;

/** What inspect says of a file. The components are the fields of its JSON. */
public record Inspection(
        int formatVersion,
        String format,
        List<String> columns,
        List<Double> origin,
        List<String> notes,
        List<Entry> paths) {
    public static Inspection of(PathFile file) {
        return new Inspection(
                1,
                file.format(),
                file.columns(),
                file.origin(),
                file.notes(),
                file.routes().stream().map(Inspection::entry).toList());
    }

    private static Entry entry(Route route) {
        Spline spline = route.spline();
        return new Entry(
                route.name(),
                route.layer(),
                Text.lower(route.curve()),
                route.dimensions(),
                spline.segmentCount(),
                route.closed(),
                Track.withSteps(spline, 1).length());
    }

    public String text() {
        Table table = Table.of("#", "Name", "Layer", "Curve", "Dimensions", "Segments", "Closed", "Length");
        for (Entry path : paths) {
            table.add(
                    String.valueOf(table.rows().size() + 1),
                    path.name(),
                    path.layer(),
                    path.curve(),
                    String.valueOf(path.dimensions()),
                    String.valueOf(path.segments()),
                    path.closed() ? "yes" : "no",
                    Text.digits(path.length(), 6));
        }
        return table.text()
                + (columns.isEmpty()
                        ? ""
                        : "\nColumns taken: "
                                + columns.stream().map(Text::quote).collect(Collectors.joining(", ")) + "\n")
                + (origin.stream().allMatch(value -> value == 0)
                        ? ""
                        : "Far from the origin: measured about "
                                + origin.stream()
                                        .map(value -> Text.digits(value, 15))
                                        .toList() + ". Do the same in your game, with Spline.translated.\n");
    }

    /** One path. */
    public record Entry(
            String name, String layer, String curve, int dimensions, int segments, boolean closed, double length) {}
}
