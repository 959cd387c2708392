/** A window in which to watch a marker and a crowd move along paths, and to drag the paths about. */
@NullMarked
package dev.caravan.bench.viewer;

import org.jspecify.annotations.NullMarked;
