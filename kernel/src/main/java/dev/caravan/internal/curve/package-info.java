/** Splines in doubles: control polygons, segments and arc length. */
@NullMarked
package dev.caravan.internal.curve;

import org.jspecify.annotations.NullMarked;
