/** Reads paths from tables, Tiled maps and SVG drawings, and writes equally spaced points. */
@NullMarked
package dev.caravan.bench.files;

import org.jspecify.annotations.NullMarked;
