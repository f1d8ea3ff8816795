package dev.hanbeon.stack.cloud;

import dev.hanbeon.platform.ports.Log;
import dev.hanbeon.platform.ports.Metric;
import org.jspecify.annotations.Nullable;

/** Stands in for CloudWatch. */
public interface Observer {
    void logged(Lambda lambda, Log.Level level, String message, @Nullable String orderId, @Nullable Throwable cause);

    default void measured(Lambda lambda, Metric metric, String kind, double value) {}
}
