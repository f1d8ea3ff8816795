package dev.hanbeon.simulators.stores;

import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.Outcome.Reply;
import dev.hanbeon.simulators.http.ProviderRequest;
import java.time.Instant;
import java.util.function.Supplier;

/** One host's routes, and its way of failing. */
interface StoreApi {
    record Endpoint(StoreOperation operation, String subject, Supplier<Reply> action) {}

    /** Changes nothing: only the endpoint's action does. */
    Endpoint route(ProviderRequest request, Instant now);

    Reply serverError();

    Reply retryableClientError();

    Reply rateLimited(Instant now);

    Reply unauthorized();

    default Outcome show(StoreFault.Symptom symptom, Instant now) {
        return switch (symptom) {
            case SERVER_ERROR -> serverError();
            case RETRYABLE_CLIENT_ERROR -> retryableClientError();
            case RATE_LIMITED -> rateLimited(now);
            case UNAUTHORIZED -> unauthorized();
            case HTML -> Reply.text(502, "text/html", "<html><body>Bad Gateway</body></html>");
            case NO_REPLY -> Outcome.NoReply.CLOSE;
            case HANG -> Outcome.NoReply.HANG;
        };
    }
}
