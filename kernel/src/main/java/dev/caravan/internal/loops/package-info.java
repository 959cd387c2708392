/** The arithmetic of a frame on bare arrays, in plain Java and on the Vector API, and the choice between them. */
@NullMarked
package dev.caravan.internal.loops;

import org.jspecify.annotations.NullMarked;
