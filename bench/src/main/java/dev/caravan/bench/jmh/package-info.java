/** Runs any JMH benchmarks so that they take turns, and reads JMH's result files. */
@NullMarked
package dev.caravan.bench.jmh;

import org.jspecify.annotations.NullMarked;
