/** The thread that gets a frame's code compiled before the first frame needs it. */
@NullMarked
package dev.caravan.internal.startup;

import org.jspecify.annotations.NullMarked;
