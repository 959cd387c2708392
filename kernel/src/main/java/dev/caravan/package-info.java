/**
 * {@link dev.caravan.Waypoints} or a {@link dev.caravan.PathBuilder} make a {@link dev.caravan.Spline}; a
 * {@link dev.caravan.Track} measures it; {@link dev.caravan.Followers} move along tracks and write into your arrays.
 *
 * <p>A bad argument throws {@link java.lang.IllegalArgumentException}, and a null one
 * {@link java.lang.NullPointerException}; in both cases nothing has changed. Within one release, the same calls give
 * the same bits on any machine.
 */
@NullMarked
package dev.caravan;

import org.jspecify.annotations.NullMarked;
