/** The columns in which followers live, and their handles. Nothing here moves a follower. */
@NullMarked
package dev.caravan.internal.store;

import org.jspecify.annotations.NullMarked;
