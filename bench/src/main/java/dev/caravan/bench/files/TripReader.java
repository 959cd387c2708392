package dev.caravan.bench.files;

import dev.caravan.Driver;
import dev.caravan.bench.base.Problem;
import dev.caravan.bench.base.Text;
import dev.caravan.bench.towns.TownMap;
import dev.caravan.bench.towns.Trip;
import dev.caravan.bench.towns.VehicleClass;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.xml.sax.Attributes;

/** The trips and vehicles of a SUMO route file. As in SUMO, a type or a route comes before its first use. */
public final class TripReader extends XmlHandler {
    private static final int MOST_TRIPS = 1_000_000;

    /** The latest departure, in seconds: about a year. */
    private static final double LATEST = 3.2e7;

    /** The seconds in each part of a time, from its end. */
    private static final int[] CLOCK = {1, 60, 3600, 86_400};

    private static final String DEFAULT_TYPE = "DEFAULT_VEHTYPE";

    private final Remarks remarks = new Remarks();
    private final List<Trip> trips = new ArrayList<>();
    private final Map<String, Pattern> patterns = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final Map<String, List<String>> routes = new HashMap<>();
    private final Map<String, Type> types = new HashMap<>(Map.of(
            DEFAULT_TYPE,
            Type.of(TownMap.CARS),
            "DEFAULT_BIKETYPE",
            Type.of("bicycle"),
            "DEFAULT_TAXITYPE",
            Type.of("taxi")));

    /** The name of the element under the root that is being read. */
    private String outer = "";

    /** Whether that is a vehicle, and has no route yet. */
    private boolean awaitsRoute;

    private TripReader() {}

    public static Demand read(Input input) throws IOException {
        String root = rootOf(input.bytes);
        Problem.require(
                root.equals("routes") || root.equals("additional"),
                "it is XML whose root is " + Text.quote(root) + ", not a SUMO route file");
        TripReader reader = new TripReader();
        reader.parse(input.bytes);
        List<String> notes = reader.remarks.notes();
        Problem.require(
                !reader.trips.isEmpty(),
                "it holds no trip or vehicle" + (notes.isEmpty() ? "" : "; " + String.join("; ", notes)));
        return new Demand(reader.trips, notes);
    }

    @Override
    void start(String uri, String name, Attributes attributes) {
        String id = text(attributes, "id");
        boolean top = parent().matches("routes|additional");
        outer = top ? id : outer;
        awaitsRoute &= !top;
        switch (name) {
            case "routes", "additional", "param" -> {}
            case "vType" -> type(id, attributes);
            case "route" -> route(id, attributes);
            case "trip", "vehicle" -> {
                if (!parent().equals("person")) {
                    trip(id, attributes);
                }
            }
            case "vTypeDistribution" -> takeFirst(types, attributes, "vTypes");
            case "routeDistribution" -> takeFirst(routes, attributes, "routes");
            default -> {
                if (top || parent().matches("trip|vehicle|route|vType|interval")) {
                    remarks.add("<" + name + "> is ignored", outer);
                }
            }
        }
    }

    private <T> void takeFirst(Map<String, T> known, Attributes attributes, String members) {
        remarks.add("a distribution always gives its first member", outer);
        words(attributes, members).stream().limit(1).forEach(first -> known.put(outer, find(known, first, members)));
    }

    private void type(String id, Attributes attributes) {
        Type usual = Type.of(StringUtils.defaultIfEmpty(text(attributes, "vClass"), TownMap.CARS));
        Driver like = usual.driver();
        double top = Math.min(
                number(attributes, "maxSpeed", like.cruise()),
                number(attributes, "desiredMaxSpeed", Double.POSITIVE_INFINITY));
        try {
            Driver driver = Driver.of((float) top, (float) number(attributes, "accel", like.acceleration()), (float)
                            number(attributes, "decel", like.braking()))
                    .keepingGap((float) number(attributes, "minGap", like.gap()), (float)
                            number(attributes, "tau", like.headway()))
                    .withLength((float) number(attributes, "length", like.length()));
            types.put(id, new Type(usual.vehicleClass(), driver));
            types.putIfAbsent(outer, find(types, id, "type"));
        } catch (IllegalArgumentException e) {
            throw new Problem("line " + line() + ": in the type " + Text.quote(id) + ", " + e.getMessage(), e);
        }
        ignore(attributes, "(speedFactor|carFollowModel)=.*|(sigma|speedDev)=.*[1-9].*");
    }

    private void route(String id, Attributes attributes) {
        String reference = text(attributes, "refId");
        List<String> streets = reference.isEmpty() ? words(attributes, "edges") : find(routes, reference, "route");
        routes.put(id, streets);
        if (parent().equals("routeDistribution")) {
            routes.putIfAbsent(outer, streets);
        }
        if (awaitsRoute) {
            Trip trip = trips.get(trips.size() - 1);
            trips.set(
                    trips.size() - 1,
                    new Trip(trip.name(), trip.departure(), trip.vehicleClass(), trip.driver(), streets, true));
            awaitsRoute = false;
        }
        ignore(attributes, "repeat=.*[1-9].*");
    }

    private void trip(String id, Attributes attributes) {
        String departure = text(attributes, "depart");
        if (departure.matches("triggered|containerTriggered|split|begin")) {
            remarks.add("vehicles whose departure is " + departure + " are ignored", id);
            return;
        }
        Limits.check(trips.size() + 1L, MOST_TRIPS, "trips");
        Problem.require(names.add(id), "line " + line() + ": a second vehicle is named " + Text.quote(id));
        Type type = find(types, StringUtils.defaultIfEmpty(text(attributes, "type"), DEFAULT_TYPE), "type");
        String route = text(attributes, "route");
        List<String> stages =
                text(attributes, "from").isEmpty() || text(attributes, "to").isEmpty()
                        ? List.of()
                        : Stream.of("from", "via", "to")
                                .flatMap(name -> words(attributes, name).stream())
                                .toList();
        List<String> streets = route.isEmpty() ? stages : find(routes, route, "route");
        trips.add(new Trip(id, seconds(departure), type.vehicleClass(), type.driver(), streets, !route.isEmpty()));
        awaitsRoute = streets.isEmpty();
        ignore(
                attributes,
                "(?!departLane=best|departPos=base|departSpeed=0(\\.0*)?$|arrivalPos=max)(depart|arrival)[A-Z].*|speedFactor=.*"
                        + (streets.isEmpty() ? "|(from|to)[A-Z].*" : ""));
    }

    /** A number of seconds, or a time such as 7:30:00 or, with days, 1:07:30:00. */
    private double seconds(String time) {
        String[] parts = time.split(":", -1);
        boolean known = parts.length == 1 || parts.length == 3 || parts.length == 4;
        double seconds = 0;
        for (int k = 0; k < (known ? parts.length : 1); k++) {
            seconds += CLOCK[k]
                    * Decimals.number(known ? parts[parts.length - 1 - k] : time, () -> "line " + line() + ": depart");
        }
        Problem.require(
                seconds >= 0 && seconds <= LATEST,
                "line " + line() + ": depart must be from 0 to " + Text.number(LATEST) + " s, but is "
                        + Text.quote(time));
        return seconds;
    }

    /** Remarks on each attribute that matches as name=value. */
    private void ignore(Attributes attributes, String pattern) {
        Pattern ignored = patterns.computeIfAbsent(pattern, Pattern::compile);
        for (int i = 0; i < attributes.getLength(); i++) {
            if (ignored.matcher(attributes.getLocalName(i) + "=" + attributes.getValue(i))
                    .matches()) {
                remarks.add(attributes.getLocalName(i) + " is ignored", outer);
            }
        }
    }

    private <T> T find(Map<String, T> known, String name, String what) {
        T found = known.get(name);
        if (found == null) {
            throw new Problem("line " + line() + ": no " + what + " named " + Text.quote(name) + " comes before it");
        }
        return found;
    }

    private static List<String> words(Attributes attributes, String name) {
        return List.of(StringUtils.split(text(attributes, name)));
    }

    /** The trips of a file, and notes on what was left out or approximated. */
    public record Demand(List<Trip> trips, List<String> notes) {}

    private record Type(String vehicleClass, Driver driver) {
        static Type of(String vehicleClass) {
            return new Type(vehicleClass, VehicleClass.driver(vehicleClass));
        }
    }
}
