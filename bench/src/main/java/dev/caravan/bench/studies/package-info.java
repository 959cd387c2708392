/** The design questions as races between variants, and their saved results. */
@NullMarked
package dev.caravan.bench.studies;

import org.jspecify.annotations.NullMarked;
