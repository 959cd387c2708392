package dev.caravan.bench.studies;

/** The questions that caravan bench answers. */
public enum Study {
    PEERS,
    FORM,
    PRECISION,
    SEARCH,
    LAYOUT,
    CASES,
    KERNEL,
    FRAMES,
    NETWORKS
}
