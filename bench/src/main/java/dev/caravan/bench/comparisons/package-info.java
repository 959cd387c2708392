/** The variants of four studies that run no kernel and no engine: form, precision, search and layout. */
@NullMarked
package dev.caravan.bench.comparisons;

import org.jspecify.annotations.NullMarked;
