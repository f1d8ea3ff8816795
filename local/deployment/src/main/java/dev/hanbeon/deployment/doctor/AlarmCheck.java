package dev.hanbeon.deployment.doctor;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.config.Config;
import dev.hanbeon.deployment.AwsAccess;
import java.util.List;
import java.util.stream.Stream;
import software.amazon.awssdk.services.sns.SnsClient;
import software.amazon.awssdk.services.sns.model.NotFoundException;
import software.amazon.awssdk.services.sns.model.Subscription;

/** The doctor's check that an alarm would reach somebody. */
record AlarmCheck(Config config, AwsAccess aws) {
    Finding destination() {
        if (config.alarms().reachesNobody()) {
            return Finding.fail("alarms.email is a sample address. Put in one that somebody reads.");
        }
        String topic = config.alarms().topicArn();
        try (SnsClient sns = aws.client(SnsClient.builder(), config.region())) {
            return topic == null ? email(sns, requireNonNull(config.alarms().email())) : topic(sns, topic);
        }
    }

    private Finding email(SnsClient sns, String address) {
        List<String> topics = sns.listTopicsPaginator().topics().stream()
                .map(topic -> topic.topicArn())
                .filter(arn -> arn.contains(":" + config.prefix() + "-"))
                .toList();
        List<Subscription> subscriptions = topics.stream()
                .flatMap(topic -> subscriptions(sns, topic))
                .filter(subscription -> address.equalsIgnoreCase(subscription.endpoint()))
                .toList();
        if (subscriptions.stream().anyMatch(AlarmCheck::isConfirmed)) {
            return Finding.ok(address + " is subscribed.");
        }
        if (topics.isEmpty()) {
            return Finding.ok("The deploy will have AWS mail a link to " + address + ". Follow it.");
        }
        return subscriptions.isEmpty()
                ? Finding.warn(address + " gets no alarms. If the address is new, deploy. If its link expired or it"
                        + " unsubscribed, subscribe it to " + topics.get(0) + " again.")
                : Finding.fail(address + " gets no alarms until somebody follows the link that AWS mailed to it.");
    }

    private static Finding topic(SnsClient sns, String arn) {
        try {
            String key = sns.getTopicAttributes(get -> get.topicArn(arn))
                    .attributes()
                    .getOrDefault("KmsMasterKeyId", "");
            if (key.endsWith("alias/aws/sns")) {
                return Finding.fail("CloudWatch cannot publish to a topic encrypted with alias/aws/sns. Give " + arn
                        + " no key, or one of your own that CloudWatch may use.");
            }
            return subscriptions(sns, arn).anyMatch(AlarmCheck::isConfirmed)
                    ? Finding.ok(arn + " has a subscriber.")
                    : Finding.fail(arn + " has no confirmed subscription. Add one, or confirm it.");
        } catch (NotFoundException e) {
            return Finding.fail(arn + " does not exist. Create it, or correct alarms.topicArn.");
        }
    }

    private static Stream<Subscription> subscriptions(SnsClient sns, String topic) {
        return sns.listSubscriptionsByTopicPaginator(list -> list.topicArn(topic)).subscriptions().stream();
    }

    /** SNS puts {@code PendingConfirmation} or {@code Deleted} in place of the ARN of any other. */
    private static boolean isConfirmed(Subscription subscription) {
        return subscription.subscriptionArn().startsWith("arn:");
    }
}
