/** Reads paths from tables, maps and drawings, and towns and trips from SUMO's files. Writes equally spaced points. */
@NullMarked
package dev.caravan.bench.files;

import org.jspecify.annotations.NullMarked;
