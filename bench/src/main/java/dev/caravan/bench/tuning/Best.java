package dev.caravan.bench.tuning;

import org.jspecify.annotations.Nullable;

/**
 * The kernel's track that meets tune's bounds with the shortest frame, or with the fewest bytes if nothing was timed, as far as that is beyond doubt. The
 * components are fields of its JSON.
 *
 * @param row its place in the rows, from 0
 */
public record Best(String java, long bytes, @Nullable Double frameMs, int row) {}
