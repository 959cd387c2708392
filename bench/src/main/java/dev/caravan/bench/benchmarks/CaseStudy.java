package dev.caravan.bench.benchmarks;

import dev.caravan.bench.rivals.Peers;
import dev.caravan.bench.scenes.Case;
import dev.caravan.bench.scenes.Mover;
import org.openjdk.jmh.annotations.Param;

/** Other crowds than the standard one. libGDX has no crowd to add to, so it pays nothing for churn. */
public class CaseStudy extends MoverBenchmark {
    @Param
    public Case crowd;

    @Param("false")
    public boolean libgdx;

    @Override
    protected Mover create() {
        return libgdx ? Peers.LIBGDX.create(crowd.scene()) : crowd.onKernel(crowd.scene());
    }
}
