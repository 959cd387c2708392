/** Towns of lanes, turns and signals, and vehicles that drive through them on the kernel's public API. In metres and seconds. */
@NullMarked
package dev.caravan.bench.towns;

import org.jspecify.annotations.NullMarked;
