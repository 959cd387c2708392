/** The JMH benchmarks, and the two small programs that measure what JMH cannot. All of it runs in forked JVMs. */
@NullMarked
package dev.caravan.bench.benchmarks;

import org.jspecify.annotations.NullMarked;
