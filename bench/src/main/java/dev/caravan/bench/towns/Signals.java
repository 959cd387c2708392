package dev.caravan.bench.towns;

import dev.caravan.Track;
import dev.caravan.Traffic;
import dev.caravan.bench.towns.TownMap.Signal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Switches a town's lights by the clock. */
public final class Signals {
    private final Traffic traffic;
    private final List<Junction> junctions;

    Signals(Journeys journeys, Traffic traffic) {
        this.traffic = traffic;
        Map<String, Junction> byName = new LinkedHashMap<>();
        journeys.turns.forEach((track, turn) -> {
            TownMap.Light light = turn.light();
            if (light != null) {
                byName.computeIfAbsent(light.signal().name(), name -> new Junction(light.signal()))
                        .lamps
                        .add(new Lamp(journeys.roads.track(turn.from()), track, light.index()));
            }
        });
        junctions = List.copyOf(byName.values());
    }

    public List<Lamp> lamps() {
        return junctions.stream().flatMap(junction -> junction.lamps.stream()).toList();
    }

    void show(double time) {
        for (Junction junction : junctions) {
            if (time >= junction.nextChange) {
                change(junction, time);
            }
        }
    }

    private void change(Junction junction, double time) {
        Signal signal = junction.signal;
        double cycle = signal.seconds().sum();
        double end = signal.offset() + cycle * Math.floor((time - signal.offset()) / cycle);
        int phase = -1;
        do {
            end += signal.seconds().get(++phase);
        } while (end <= time && phase + 1 < signal.phases().size());
        junction.nextChange = end;
        for (Lamp lamp : junction.lamps) {
            char colour = signal.phases().get(phase).charAt(lamp.index());
            traffic.setAmberLight(lamp.lane(), lamp.turn(), colour == 'y' || colour == 'Y');
            traffic.setRedLight(lamp.lane(), lamp.turn(), colour == 'r' || colour == 'u');
        }
    }

    /** The light for one turn, with its place in its signal's phases. */
    public record Lamp(Track lane, Track turn, int index) {}

    private static final class Junction {
        final Signal signal;
        final List<Lamp> lamps = new ArrayList<>();
        double nextChange = Double.NEGATIVE_INFINITY;

        Junction(Signal signal) {
            this.signal = signal;
        }
    }
}
