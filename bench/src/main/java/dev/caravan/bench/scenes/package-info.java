/** Paths and crowds, defined once for benchmarks, tests and the viewer, and the reference that they are judged by. */
@NullMarked
package dev.caravan.bench.scenes;

import org.jspecify.annotations.NullMarked;
