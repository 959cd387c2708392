/** What is read from a crowd: positions, headings, channels, look-ahead and range queries. */
@NullMarked
package dev.caravan.internal.outputs;

import org.jspecify.annotations.NullMarked;
