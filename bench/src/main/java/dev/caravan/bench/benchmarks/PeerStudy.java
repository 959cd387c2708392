package dev.caravan.bench.benchmarks;

import dev.caravan.bench.rivals.Peers;
import dev.caravan.bench.scenes.Mover;
import dev.caravan.bench.scenes.Scene;
import org.openjdk.jmh.annotations.Param;

/** The standard scene on Caravan and on its peers. */
public class PeerStudy extends MoverBenchmark {
    @Param
    public Peers peer;

    @Param("10000")
    public int followers;

    @Override
    protected Mover create() {
        return peer.create(Scene.standard().withFollowers(followers));
    }
}
