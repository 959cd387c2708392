/** One follower in doubles: how it moves along its route, and the events that it causes. It knows nothing of blocks. */
@NullMarked
package dev.caravan.internal.motion;

import org.jspecify.annotations.NullMarked;
