package dev.hanbeon.platform.declare;

import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.EventType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a deployment's consumer queues are, for {@link Port#REDRIVE}.
 *
 * @param urlPrefix what each queue's URL has before its {@link QueueNames#ofConsumer name's ending}
 * @param consumers such as {@code payment/on-order-payable}
 */
public record ConsumerQueues(String urlPrefix, List<String> consumers) {
    public static ConsumerQueues of(String urlPrefix, List<Service> services) {
        return new ConsumerQueues(
                urlPrefix,
                services.stream()
                        .flatMap(service -> service.consumers().stream())
                        .toList());
    }

    /** What a function is told. The whole list would not fit in Order's environment beside five webhook endpoints. */
    public @Nullable ConsumerQueues knownTo(FunctionSpec function) {
        if (function.ports().contains(Port.REDRIVE)) {
            return this;
        }
        String part = "/"
                + FunctionSpec.consumerName(EventType.of(ErasureRequested.class).name());
        return function.knowsConsumers()
                ? new ConsumerQueues(
                        urlPrefix,
                        consumers.stream().filter(name -> name.endsWith(part)).toList())
                : null;
    }

    public String urlOf(String consumer) {
        if (!consumers.contains(consumer)) {
            throw new IllegalArgumentException(consumer + " is not a consumer of this deployment");
        }
        return urlPrefix + QueueNames.ofConsumer(consumer);
    }
}
