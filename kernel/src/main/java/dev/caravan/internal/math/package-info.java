/** The Hermite basis, vectors, rotations and argument checks. */
@NullMarked
package dev.caravan.internal.math;

import org.jspecify.annotations.NullMarked;
