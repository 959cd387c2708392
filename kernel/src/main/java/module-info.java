/**
 * Moves crowds of followers along splines at constant speed. Start the JVM with
 * {@code --add-modules jdk.incubator.vector} for the fastest loop; the results are the same without it.
 */
module dev.caravan {
    requires static jdk.incubator.vector;
    requires static jdk.management;
    requires static org.jspecify;

    exports dev.caravan;
}
