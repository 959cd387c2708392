# The warm-up is loaded by name. Without it the kernel still runs, on the plain loop.
-keep class dev.caravan.internal.startup.WarmUp { public <init>(); }

# These refer to classes that only a desktop JVM has, and run only there.
-dontwarn dev.caravan.internal.loops.Vector*
-dontwarn org.jspecify.annotations.**
