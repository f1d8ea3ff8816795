package dev.hanbeon.simulators.stores;

import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.Outcome.Reply;
import dev.hanbeon.simulators.http.ProviderRequest;
import java.time.Instant;
import java.util.function.Supplier;

/** One host's routes, and its way of failing. */
interface StoreApi {
    Reply BAD_GATEWAY = Reply.text(502, "text/html", "<html><body>Bad Gateway</body></html>");

    record Endpoint(StoreOperation operation, String subject, Supplier<Outcome> action) {}

    /** Changes nothing: only the endpoint's action does. */
    Endpoint route(ProviderRequest request, Instant now);

    Outcome show(StoreFault.Symptom symptom, Instant now);
}
