/** The byte formats of a saved crowd. */
@NullMarked
package dev.caravan.internal.save;

import org.jspecify.annotations.NullMarked;
