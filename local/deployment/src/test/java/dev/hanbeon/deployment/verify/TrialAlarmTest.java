package dev.hanbeon.deployment.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.client.ApiException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.cloudwatch.CloudWatchClient;
import software.amazon.awssdk.services.cloudwatch.model.AlarmHistoryItem;
import software.amazon.awssdk.services.cloudwatch.model.CloudWatchException;
import software.amazon.awssdk.services.cloudwatch.model.DescribeAlarmHistoryRequest;
import software.amazon.awssdk.services.cloudwatch.model.DescribeAlarmHistoryResponse;
import software.amazon.awssdk.services.cloudwatch.model.SetAlarmStateRequest;
import software.amazon.awssdk.services.cloudwatch.model.SetAlarmStateResponse;

class TrialAlarmTest {
    private static final String DELIVERED = "Successfully executed action arn:aws:sns:ap-northeast-2:111111111111:t";
    private static final String UNDELIVERED = "Failed to execute action arn:aws:sns:ap-northeast-2:111111111111:t";

    private final StringWriter out = new StringWriter();
    private final List<AlarmHistoryItem> history = new ArrayList<>();

    private void record(String summary) {
        history.add(
                0,
                AlarmHistoryItem.builder()
                        .historySummary(summary)
                        .timestamp(Instant.ofEpochSecond(history.size()))
                        .build());
    }

    private void fire(Runnable onAlarm) {
        CloudWatchClient cloudWatch = new CloudWatchClient() {
            @Override
            public SetAlarmStateResponse setAlarmState(SetAlarmStateRequest request) {
                assertThat(request.alarmName() + " " + request.stateValueAsString())
                        .isEqualTo("test ALARM");
                onAlarm.run();
                return SetAlarmStateResponse.builder().build();
            }

            @Override
            public DescribeAlarmHistoryResponse describeAlarmHistory(DescribeAlarmHistoryRequest request) {
                return DescribeAlarmHistoryResponse.builder()
                        .alarmHistoryItems(history)
                        .build();
            }

            @Override
            public String serviceName() {
                return SERVICE_NAME;
            }

            @Override
            public void close() {}
        };
        TrialAlarm.fire(cloudWatch, "test", new PrintWriter(out), pause -> {});
    }

    @Test
    void aDeliveryPassesThoughAnEarlierOneFailed() {
        record(UNDELIVERED);
        fire(() -> record(DELIVERED));
        assertThat(out.toString()).startsWith("OK");
    }

    @Test
    void anEarlierDeliveryIsNotTakenForThisOne() {
        record(DELIVERED);
        fire(() -> {});
        assertThat(out.toString()).contains("no delivery yet");
    }

    @Test
    void aTopicThatRefusesCloudWatchFails() {
        assertThatThrownBy(() -> fire(() -> record(UNDELIVERED))).hasMessageContaining("reached nobody");
    }

    @Test
    void aRefusalNamesThePermission() {
        assertThatThrownBy(() -> fire(() -> {
                    throw CloudWatchException.builder().message("AccessDenied").build();
                }))
                .isInstanceOf(ApiException.class)
                .hasMessageContaining("cloudwatch:SetAlarmState");
    }
}
