/** Decides whether code got slower: live with forks that take turns, or from saved results. */
@NullMarked
package dev.caravan.bench.gate;

import org.jspecify.annotations.NullMarked;
