/** A spline measured by distance: its steps, landmarks, nearest point and rule for up. */
@NullMarked
package dev.caravan.internal.track;

import org.jspecify.annotations.NullMarked;
