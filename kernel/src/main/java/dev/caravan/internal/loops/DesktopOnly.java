package dev.caravan.internal.loops;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Leaves a class out of the check against Android's API. Its name must start with Vector, for the rules of R8. */
@Retention(RetentionPolicy.CLASS)
@interface DesktopOnly {}
