package dev.hanbeon.platform.declare;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a queue's name ends. Each begins with a prefix of the deployment's own. Names are fixed, not generated, because
 * a function's 4 KB of environment variables cannot hold every queue's URL.
 */
public final class QueueNames {
    private static final Pattern DEAD_LETTERS = Pattern.compile("(?:.*[-/:])?([a-z]+)-dead-letters");
    private static final Pattern CONSUMER = Pattern.compile(".*-(on-[a-z0-9-]+)");

    private QueueNames() {}

    /** For {@code payment/on-order-payable}, {@code payment-on-order-payable}. */
    public static String ofConsumer(String consumer) {
        return consumer.replace('/', '-');
    }

    public static String ofDeadLetters(String service) {
        return service + "-dead-letters";
    }

    /** The service whose dead-letter queue has this name, URL or ARN. */
    public static Optional<String> serviceOf(String deadLetterQueue) {
        return part(DEAD_LETTERS, deadLetterQueue);
    }

    /** The function that reads the queue with this name, URL or ARN. */
    public static Optional<String> functionOf(String queue) {
        return part(CONSUMER, queue);
    }

    private static Optional<String> part(Pattern pattern, String queue) {
        return Optional.of(pattern.matcher(queue)).filter(Matcher::matches).map(match -> match.group(1));
    }
}
