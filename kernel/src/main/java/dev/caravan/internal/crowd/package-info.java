/** Followers in blocks: handles, crossings, ends, events, outputs and threads. */
@NullMarked
package dev.caravan.internal.crowd;

import org.jspecify.annotations.NullMarked;
