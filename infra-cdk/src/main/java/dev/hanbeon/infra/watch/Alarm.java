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

    /** For a metric that has data only when something has happened. */
    public static Alarm onAny(String name, String section, String meaning, Signal signal) {
        return onAtLeast(name, section, meaning, signal, 1);
    }

    static Alarm onAtLeast(String name, String section, String meaning, Signal signal, long threshold) {
        return new Alarm(name, section, meaning, signal, AT_LEAST, threshold, false);
    }

    static Alarm onGauge(String name, String section, String meaning, Signal signal, long threshold) {
        return new Alarm(
                name,
                section,
                meaning + " Or the sweep that measures it is silent.",
                signal,
                AT_LEAST,
                threshold,
                true);
    }

    static Alarm onSilence(String name, String section, String meaning, Signal signal) {
        return new Alarm(name, section, meaning, signal, "LessThanThreshold", 1, true);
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
