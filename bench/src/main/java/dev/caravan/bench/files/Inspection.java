package dev.caravan.bench.files;

import dev.caravan.Spline;
import dev.caravan.Track;
import dev.caravan.bench.base.Table;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.scenes.NamedPath;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What inspect says of a file. The components are the fields of its JSON. */
public record Inspection(
        int formatVersion,
        String format,
        List<String> columns,
        List<Double> origin,
        List<String> notes,
        List<Entry> paths,
        @Nullable String group,
        @Nullable List<Double> originDegrees) {
    public static Inspection of(PathFile file) {
        return new Inspection(
                1,
                file.format(),
                file.columns(),
                file.origin(),
                file.notes(),
                file.all().stream().map(Inspection::entry).toList(),
                file.group(),
                middle(file));
    }

    /** What became of the file's coordinates, in lines; nothing if they are as they were. */
    public static String placement(PathFile file) {
        return placement(file.origin(), middle(file));
    }

    private static @Nullable List<Double> middle(PathFile file) {
        FlatMap map = file.map();
        return map == null ? null : List.of(map.longitude(), map.latitude());
    }

    private static String placement(List<Double> origin, @Nullable List<Double> degrees) {
        return (degrees == null
                        ? ""
                        : "In metres east and north of longitude " + Text.digits(degrees.get(0), 12) + ", latitude "
                                + Text.digits(degrees.get(1), 12) + ".\n")
                + (origin.stream().allMatch(value -> value == 0)
                        ? ""
                        : "Far from the origin: measured about "
                                + origin.stream()
                                        .map(value -> Text.digits(value, 15))
                                        .toList() + ". A game must centre the paths too, as bake does.\n");
    }

    private static Entry entry(NamedPath path) {
        Spline spline = path.spline();
        return new Entry(
                path.name(),
                path.layer(),
                Text.lower(path.curve()),
                path.dimensions(),
                spline.segmentCount(),
                path.closed(),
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
                + (group == null ? "" : "Paths told apart by: " + Text.quote(group) + "\n")
                + placement(origin, originDegrees);
    }

    /** One path. */
    public record Entry(
            String name, String layer, String curve, int dimensions, int segments, boolean closed, double length) {}
}
