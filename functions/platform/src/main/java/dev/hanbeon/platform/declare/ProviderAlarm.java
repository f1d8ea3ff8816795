package dev.hanbeon.platform.declare;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * An alarm about a {@link Provider}, and its line on the dashboard.
 *
 * @param name follows the service's name in the alarm's
 * @param graph the title of the graph, which alarms may share
 * @param kind the kind under which the service emits the metric
 * @param maxAge the limit for {@code OldestAgeSeconds}; null for an alarm on any {@code ProviderMisconfigured}
 */
@RecordBuilder
public record ProviderAlarm(
        String name,
        String runbookSection,
        String meaning,
        String graph,
        String kind,
        @Nullable Duration maxAge) {}
