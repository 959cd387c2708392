package dev.caravan.bench.report;

import dev.caravan.bench.rivals.Peers;
import dev.caravan.bench.scenes.Scene;
import dev.caravan.bench.studies.Fact;
import dev.caravan.bench.studies.Results;
import java.util.List;

/** The standard frame on Caravan and on its peers. */
record PeerChapter(Results results) implements Chapter {
    @Override
    public String title() {
        return "Caravan and its peers";
    }

    @Override
    public List<String> answers() {
        HeatResults usual = HeatResults.in(results, "", Scene.STANDARD_FOLLOWERS);
        HeatResults million = HeatResults.in(results, "", 1_000_000);
        String polyline = Peers.RESAMPLED.label();
        return List.of(
                "What does the standard frame of 10,000 followers cost? " + againstEngines(usual),
                "And with 1,000,000, which outgrow the cache? " + againstEngines(million),
                "Would a resampled polyline be faster? It takes " + usual.asLong(polyline, Peers.VECTOR)
                        + " as Caravan with 10,000 followers, and " + million.asLong(polyline, Peers.VECTOR)
                        + " with 1,000,000. Its worst speed error is "
                        + Figures.fact(usual.get(polyline), Fact.SPEED_ERROR) + "%, against Caravan's "
                        + Figures.fact(usual.get(Peers.VECTOR), Fact.SPEED_ERROR) + "%.");
    }

    static String againstEngines(HeatResults heat) {
        String gdx = Peers.LIBGDX.label();
        String jme = Peers.JMONKEYENGINE.label();
        return "On its vector loop Caravan takes "
                + heat.get(Peers.VECTOR).time().figure() + " ns a follower; libGDX takes "
                + heat.asLong(gdx, Peers.VECTOR) + ", and jMonkeyEngine " + heat.asLong(jme, Peers.VECTOR)
                + ". Against its plain loop, which needs no JVM flag, they take " + heat.asLong(gdx, Peers.PLAIN)
                + " and "
                + heat.asLong(jme, Peers.PLAIN) + ".";
    }

    @Override
    public List<Chart> charts() {
        return List.of(Chart.lines(
                "peers",
                title(),
                "followers",
                PER_FOLLOWER + " (lower is faster)",
                Figures.lines(HeatResults.of(results))));
    }

    @Override
    public String method() {
        return "The standard scene. libGDX steps t by speed over derivativeAt. jMonkeyEngine interpolates by fraction of a segment's length. The chord table has 100 steps a segment and a binary search. "
                + "The resampled polyline has points 8 apart, from the middles of such a table's cells. The floor adds to one array and writes two. Errors are the worst of 200 followers over two seconds.";
    }
}
