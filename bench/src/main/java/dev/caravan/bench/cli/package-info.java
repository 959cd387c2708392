/** The caravan command. It parses, calls and prints; the work is done in the other packages. */
@NullMarked
package dev.caravan.bench.cli;

import org.jspecify.annotations.NullMarked;
