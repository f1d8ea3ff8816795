package dev.hanbeon.aws.powertools;

import com.amazonaws.services.lambda.runtime.Context;
import dev.hanbeon.platform.ports.Log;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import software.amazon.lambda.powertools.logging.PowertoolsLogging;

/** One JSON object a line, with the service, Lambda's request id and, where there is one, the {@code orderId}. */
public record JsonLog(String service) implements Log {
    private static final Logger LOG = LoggerFactory.getLogger(JsonLog.class);
    private static final String SERVICE = "service";
    private static final String ORDER_ID = "orderId";

    /** Marks every line that is written meanwhile, by a library too, as this invocation's. Priming has none. */
    public <T> T during(@Nullable Context invocation, Supplier<T> work) {
        return PowertoolsLogging.withLogging(invocation, () -> {
            MDC.put(SERVICE, service);
            return work.get();
        });
    }

    @Override
    public void write(Level level, String message, @Nullable String orderId, @Nullable Throwable cause) {
        MDC.put(SERVICE, service);
        if (orderId != null) {
            MDC.put(ORDER_ID, orderId);
        }
        try {
            switch (level) {
                case INFO -> LOG.info(message, cause);
                case WARN -> LOG.warn(message, cause);
                case ERROR -> LOG.error(message, cause);
            }
        } finally {
            MDC.remove(ORDER_ID);
        }
    }
}
