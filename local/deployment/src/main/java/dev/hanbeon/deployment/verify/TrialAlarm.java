package dev.hanbeon.deployment.verify;

import dev.hanbeon.client.ApiException;
import dev.hanbeon.platform.ports.Sleeper;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.cloudwatch.CloudWatchClient;
import software.amazon.awssdk.services.cloudwatch.model.AlarmHistoryItem;
import software.amazon.awssdk.services.cloudwatch.model.HistoryItemType;
import software.amazon.awssdk.services.cloudwatch.model.StateValue;

/** Fires an alarm, and reads its history: the only place where CloudWatch says that it could not publish. */
final class TrialAlarm {
    private static final int LOOKS = 15;
    private static final Duration POLL = Duration.ofSeconds(2);

    private TrialAlarm() {}

    static void fire(CloudWatchClient cloudWatch, String alarm, PrintWriter out, Sleeper sleeper) {
        try {
            // Told apart from earlier runs by content, since this machine's clock may differ from AWS's.
            List<AlarmHistoryItem> earlier = actions(cloudWatch, alarm);
            cloudWatch.setAlarmState(set -> set.alarmName(alarm)
                    .stateValue(StateValue.ALARM)
                    .stateReason("A test by ./hanbeon verify. Nothing is wrong."));
            for (int look = 0; look < LOOKS; look++) {
                sleeper.sleep(POLL);
                List<String> outcomes = actions(cloudWatch, alarm).stream()
                        .filter(action -> !earlier.contains(action))
                        .map(AlarmHistoryItem::historySummary)
                        .toList();
                if (outcomes.stream().anyMatch(outcome -> outcome.startsWith("Failed"))) {
                    throw new ApiException("The alarm " + alarm + " fired but reached nobody. Let CloudWatch publish to"
                            + " the topic and use its key. " + String.join(" ", outcomes));
                }
                if (outcomes.stream().anyMatch(outcome -> outcome.startsWith("Successfully"))) {
                    out.println("OK    the alarm " + alarm + " reached its topic: check that somebody received it");
                    return;
                }
            }
            out.println("NOTE  The alarm " + alarm
                    + " was set, but its history shows no delivery yet. Check that somebody receives it.");
        } catch (SdkException e) {
            throw new ApiException(
                    "The alarm " + alarm + " could not be tested. That takes cloudwatch:SetAlarmState and"
                            + " cloudwatch:DescribeAlarmHistory. " + e.getMessage());
        }
    }

    private static List<AlarmHistoryItem> actions(CloudWatchClient cloudWatch, String alarm) {
        return cloudWatch
                .describeAlarmHistory(history -> history.alarmName(alarm)
                        .historyItemType(HistoryItemType.ACTION)
                        .scanBy("TimestampDescending"))
                .alarmHistoryItems();
    }
}
