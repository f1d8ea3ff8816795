package dev.hanbeon.infra.watch;

import dev.hanbeon.config.Config;
import java.util.List;
import software.amazon.awscdk.services.cloudwatch.CfnAlarm;
import software.constructs.Construct;

/**
 * One alarm.
 *
 * @param name unique in the deployment
 * @param section its anchor in the runbook
 * @param silenceBreaches whether the metric is always emitted, so that a gap means that nobody is looking
 */
public record Alarm(
        String name,
        String section,
        String meaning,
        Signal signal,
        String comparison,
        long threshold,
        boolean silenceBreaches) {
    private static final String AT_LEAST = "GreaterThanOrEqualToThreshold";

    /** For a metric that has data only when something has happened. Like every alarm, it starts with its section's name. */
    public static Alarm onAny(String section, String meaning, Signal signal) {
        return onAtLeast(section, meaning, signal, 1);
    }

    static Alarm onAtLeast(String section, String meaning, Signal signal, long threshold) {
        return new Alarm(section, section, meaning, signal, AT_LEAST, threshold, false);
    }

    static Alarm onGauge(String section, String meaning, Signal signal, long threshold) {
        String orSilent = meaning + " Or the sweep that measures it is silent.";
        return new Alarm(section, section, orSilent, signal, AT_LEAST, threshold, true);
    }

    static Alarm onSilence(String section, String meaning, Signal signal) {
        return new Alarm(section, section, meaning, signal, "LessThanThreshold", 1, true);
    }

    Alarm named(String other) {
        return new Alarm(other, section, meaning, signal, comparison, threshold, silenceBreaches);
    }

    public String fullName(Config config) {
        return config.prefix() + "-" + name;
    }

    public void addTo(Construct stack, Config config, String topicArn) {
        List<CfnAlarm.DimensionProperty> dimensions = signal.dimensions().entrySet().stream()
                .map(dimension -> CfnAlarm.DimensionProperty.builder()
                        .name(dimension.getKey())
                        .value(dimension.getValue())
                        .build())
                .toList();
        CfnAlarm.Builder.create(stack, "Alarm-" + name)
                .alarmName(fullName(config))
                .alarmDescription(meaning + " Runbook: " + config.alarms().runbookUrl() + "#" + section)
                .namespace(signal.namespace())
                .metricName(signal.name())
                .dimensions(dimensions.isEmpty() ? null : dimensions)
                .statistic(signal.statistic())
                .period(signal.periodSeconds())
                .evaluationPeriods(1)
                .comparisonOperator(comparison)
                .threshold(threshold)
                .treatMissingData(silenceBreaches ? "breaching" : "notBreaching")
                .alarmActions(List.of(topicArn))
                // A pager closes its incident on this. By mail it would be one message for each alarm of a first
                // deploy.
                .okActions(config.alarms().topicArn() == null ? null : List.of(topicArn))
                .build();
    }
}
