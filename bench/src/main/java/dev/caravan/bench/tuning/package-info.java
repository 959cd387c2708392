/** Measures the user's own scene: what a frame costs, and which NUM_STEPS to use. */
@NullMarked
package dev.caravan.bench.tuning;

import org.jspecify.annotations.NullMarked;
