package dev.caravan.bench.files;

import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.towns.TownMap;
import dev.caravan.bench.towns.TownMap.Access;
import dev.caravan.bench.towns.TownMap.Lane;
import dev.caravan.bench.towns.TownMap.Light;
import dev.caravan.bench.towns.TownMap.Signal;
import dev.caravan.bench.towns.TownMap.Turn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.helpers.AttributesImpl;

/** The lanes, turns and signals of a SUMO network. */
public final class TownReader extends XmlHandler {
    /** A stated length counts as its shape's if it is within this many metres, or this share. */
    private static final double METRES = 0.5;

    private static final double SHARE = 0.05;

    private final Predicate<String> wanted;
    private final Remarks remarks = new Remarks();
    private final Map<String, List<Lane>> streets = new LinkedHashMap<>();
    private final Map<String, Signal> signals = new HashMap<>();

    /** All lanes by edge and index, with those in junctions and for walkers. */
    private final Map<List<String>, Lane> lanes = new HashMap<>();

    /** The lanes in junctions by name, and the next such lane after each. */
    private final Map<String, Lane> inner = new HashMap<>();

    private final Map<String, String> onward = new HashMap<>();
    private final List<Connection> connections = new ArrayList<>();

    private String edge = "";
    private String function = "";
    private int index;
    private long points;
    private DoubleArrayList seconds = new DoubleArrayList();
    private List<String> phases = new ArrayList<>();

    private TownReader(Predicate<String> wanted) {
        this.wanted = wanted;
    }

    /** Takes only the lanes whose names are wanted. */
    public static TownMap read(Input input, Predicate<String> wanted) throws IOException {
        Kind kind = Kind.of(input.name, input.bytes, false);
        Problem.require(kind == Kind.SUMO, "it is " + kind.title + ", but traffic needs a SUMO network");
        TownReader reader = new TownReader(wanted);
        reader.parse(input.bytes);
        Problem.require(!reader.streets.isEmpty(), "it holds no lane");
        List<Turn> turns = reader.turns();
        return new TownMap(reader.streets, turns, reader.remarks.notes());
    }

    @Override
    void start(String uri, String name, Attributes attributes) {
        String id = text(attributes, "id");
        switch (parent() + ">" + name) {
            case "net>edge" -> {
                edge = id;
                function = text(attributes, "function");
                index = 0;
            }
            case "edge>lane" -> lane(id, attributes);
            case "net>connection" -> connections.add(new Connection(new AttributesImpl(attributes), line()));
            case "net>tlLogic" -> signal(id, attributes);
            case "tlLogic>phase" -> {
                seconds.add(number(attributes, "duration"));
                phases.add(text(attributes, "state"));
                Problem.require(seconds.getLast() >= 0, "line " + line() + ": a phase's duration is negative");
                if (attributes.getValue("next") != null) {
                    remarks.add("phases run in their order, whichever they name as the next", phases.get(0));
                }
            }
            case "net>junction" -> {
                if (text(attributes, "type").matches(".*_before_.*|zipper|.*_stop|rail_.*")) {
                    remarks.add(
                            "junctions of the type " + text(attributes, "type")
                                    + " run as plain ones, where of equals the first to come goes first",
                            id);
                }
            }
            default -> {}
        }
    }

    private void lane(String id, Attributes attributes) {
        Limits.check(lanes.size() + 1L, Limits.PATHS, "lanes");
        DoubleArrayList shape = SumoReader.shape(attributes, line());
        Limits.check(points += shape.size() / 3, Limits.POINTS, "points");
        Problem.require(!shape.isEmpty(), "line " + line() + ": the lane " + Text.quote(id) + " has no shape");
        DoubleArrayList flat = new DoubleArrayList();
        double length = 0;
        for (int at = 0; at < shape.size(); at += 3) {
            flat.addAll(shape.get(at), shape.get(at + 1));
            length +=
                    at == 0 ? 0 : Math.hypot(shape.get(at) - shape.get(at - 3), shape.get(at + 1) - shape.get(at - 2));
        }
        double limit = number(attributes, "speed", Double.POSITIVE_INFINITY);
        Access access =
                new Access(classes(attributes, "allow"), limit > 0 ? classes(attributes, "disallow") : Set.of("all"));
        index = (int) number(attributes, "index", index);
        Lane lane = new Lane(id, edge, index, flat, Math.max(0, limit), access);
        lanes.put(List.of(edge, String.valueOf(index++)), lane);
        if (function.equals("internal")) {
            inner.put(id, lane);
        } else if (function.equals("crossing") || function.equals("walkingarea")) {
            remarks.add("crossings and other areas for walkers are ignored", edge);
        } else if (wanted.test(id)) {
            streets.computeIfAbsent(edge, street -> new ArrayList<>()).add(lane);
            if (Math.abs(number(attributes, "length", length) - length) > Math.max(METRES, SHARE * length)) {
                remarks.add("lanes are as long as their shapes, where they state another length", id);
            }
        }
    }

    private static Set<String> classes(Attributes attributes, String name) {
        return Set.copyOf(List.of(StringUtils.split(text(attributes, name))));
    }

    /** Begins a signal's program. Of several programs for one signal the last runs, as in SUMO. */
    private void signal(String id, Attributes attributes) {
        seconds = new DoubleArrayList();
        phases = new ArrayList<>();
        signals.put(id, new Signal(id, number(attributes, "offset", 0), seconds, phases));
        if (!text(attributes, "type").matches("static|")) {
            remarks.add("actuated signals run with fixed times", id);
        }
    }

    private List<Turn> turns() {
        for (Connection connection : connections) {
            onward.put(lane(connection, "from").name(), connection.get("via"));
        }
        List<Turn> turns = new ArrayList<>();
        for (Connection connection : connections) {
            Lane from = lane(connection, "from");
            Lane to = lane(connection, "to");
            if (isOnStreet(from) && isOnStreet(to)) {
                turns.add(turn(connection, from, to));
            }
        }
        return turns;
    }

    private boolean isOnStreet(Lane lane) {
        return streets.containsKey(lane.street()) && wanted.test(lane.name());
    }

    private Lane lane(Connection connection, String end) {
        Lane lane = lanes.get(List.of(connection.get(end), connection.get(end + "Lane")));
        if (lane == null) {
            throw connection.problem("lane " + Text.quote(connection.get(end + "Lane")) + " of the edge "
                    + Text.quote(connection.get(end)) + ", which the network lacks");
        }
        return lane;
    }

    /** A turn under a signal is major unless it must give way in some phase. */
    private Turn turn(Connection connection, Lane from, Lane to) {
        Lane first = inner.get(connection.get("via"));
        DoubleArrayList shape = new DoubleArrayList();
        double limit = first == null ? Math.min(from.limit(), to.limit()) : first.limit();
        List<String> passed = new ArrayList<>();
        for (Lane via = first; via != null && !passed.contains(via.name()); via = inner.get(onward.get(via.name()))) {
            passed.add(via.name());
            shape.addAll(via.points());
            limit = Math.min(limit, via.limit());
        }
        Light light = light(connection);
        boolean major = light == null
                ? connection.get("state").matches("[MO]?")
                : light.signal().phases().stream().noneMatch(phase -> "gso".indexOf(phase.charAt(light.index())) >= 0);
        return new Turn(
                from,
                to,
                shape,
                limit,
                first == null ? Access.ALL : first.access(),
                major,
                connection.get("dir").equalsIgnoreCase("t"),
                light);
    }

    private @Nullable Light light(Connection connection) {
        String name = connection.get("tl");
        Signal signal = signals.get(name);
        if (signal == null || connection.get("linkIndex").equals("-1")) {
            if (signal == null && !name.isEmpty()) {
                remarks.add("turns whose signal has no program have no light", name);
            }
            return null;
        }
        int link = connection.get("linkIndex").matches("\\d{1,9}") ? Integer.parseInt(connection.get("linkIndex")) : -1;
        if (link < 0
                || signal.seconds().sum() <= 0
                || signal.phases().stream().anyMatch(state -> state.length() <= link)) {
            throw connection.problem("light " + Text.quote(connection.get("linkIndex")) + " of the signal "
                    + Text.quote(name) + ", whose phases have no such light");
        }
        return new Light(signal, link);
    }

    private record Connection(Attributes attributes, int line) {
        String get(String name) {
            return text(attributes, name);
        }

        Problem problem(String named) {
            return new Problem("line " + line + ": the connection names " + named);
        }
    }
}
