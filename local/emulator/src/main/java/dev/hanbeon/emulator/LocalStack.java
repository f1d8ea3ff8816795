package dev.hanbeon.emulator;

import java.time.Duration;
import org.testcontainers.localstack.LocalStackContainer;

/** Starts LocalStack in Docker. Testcontainers removes the container even if this process is killed. */
final class LocalStack {
    /** Later tags need an account's token. */
    private static final String IMAGE = "localstack/localstack:4.14.0";

    private static final Duration START_LIMIT = Duration.ofMinutes(3);

    private LocalStack() {}

    static Emulator start() {
        if (!Docker.isPresent()) {
            throw new EmulatorException(Docker.MISSING + " Start Docker, or use --aws moto, which needs none.");
        }
        try {
            LocalStackContainer container = new LocalStackContainer(IMAGE)
                    .withServices("cloudformation", "dynamodb", "dynamodbstreams", "kinesis", "events", "sqs")
                    // Otherwise a service starts during its first call, which a function would not wait for.
                    .withEnv("EAGER_SERVICE_LOADING", "1")
                    .withEnv("DISABLE_EVENTS", "1")
                    .withStartupTimeout(START_LIMIT);
            container.start();
            return new Emulator(container.getEndpoint(), container::stop);
        } catch (RuntimeException e) {
            throw new EmulatorException("Docker did not start " + IMAGE + ": " + e.getMessage(), e);
        }
    }
}
