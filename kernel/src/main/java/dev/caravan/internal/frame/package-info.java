/** A crowd, and its frame: the passes over each block, the lookup of rows, and threads. */
@NullMarked
package dev.caravan.internal.frame;

import org.jspecify.annotations.NullMarked;
