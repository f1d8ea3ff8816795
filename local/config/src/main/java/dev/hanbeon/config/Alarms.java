package dev.hanbeon.config;

import dev.hanbeon.config.YamlMapping.Form;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where alarms go. Exactly one of the email address and the topic is set.
 *
 * @param topicArn an SNS topic of the shop's own, used in place of one that the deployment makes
 * @param runbookUrl what an alarm's description puts before its anchor
 */
public record Alarms(@Nullable String email, @Nullable String topicArn, String runbookUrl) {
    static final List<String> KEYS = List.of("email", "topicArn", "runbookUrl");

    private static final Form EMAIL = new Form("[\\w.+%'-]{1,64}@[\\w.-]{1,180}\\.[\\w-]{2,20}", "one email address");
    private static final Form RUNBOOK = new Form("[!-~&&[^#]]{1,400}", "an address in ASCII, with no space or #");

    static Alarms from(YamlMapping given, String region) {
        Form topic = new Form(
                "arn:aws[a-z-]*:sns:" + region + ":\\d{12}:[\\w-]{1,256}",
                "the ARN of a standard SNS topic in " + region);
        if (given.has("email") == given.has("topicArn")) {
            throw given.mistake("email", "or alarms.topicArn is required, and only one of them");
        }
        return new Alarms(
                given.text("email", EMAIL).orElse(null),
                given.text("topicArn", topic).orElse(null),
                given.text("runbookUrl", RUNBOOK).orElse("docs/runbook.md"));
    }

    /** Whether the address is a sample, like the example's. That is good enough to synthesize, but not to deploy. */
    public boolean reachesNobody() {
        return email != null && Placeholders.isReservedHost(email.substring(email.indexOf('@') + 1));
    }
}
