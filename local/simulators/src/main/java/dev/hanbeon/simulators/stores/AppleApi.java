package dev.hanbeon.simulators.stores;

import dev.hanbeon.simulators.http.Outcome.Reply;
import dev.hanbeon.simulators.http.ProviderRequest;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The App Store Server API in one environment. */
final class AppleApi implements StoreApi {
    private static final Pattern TRANSACTION = Pattern.compile("GET /inApps/v1/transactions/([^/]+)");

    private final boolean sandbox;
    private final AppleKeys keys;
    private final AppleTransactions transactions;
    private final NotificationHistory history;
    private final Map<String, Integer> callsByHourOperationAndApp = new HashMap<>();
    private int productionCallsAnHour = 50 * 3600;
    private boolean open = true;
    private boolean appKnown = true;

    AppleApi(boolean sandbox, AppleKeys keys, AppleTransactions transactions, NotificationHistory history) {
        this.sandbox = sandbox;
        this.keys = keys;
        this.transactions = transactions;
        this.history = history;
    }

    /** A code starts with its HTTP status. */
    static Reply error(int code, String message) {
        return Reply.json(code / 10_000, Jws.object().put("errorCode", code).put("errorMessage", message));
    }

    void setOpen(boolean open) {
        this.open = open;
    }

    void setAppKnown(boolean known) {
        appKnown = known;
    }

    void limitCallsAnHour(int calls) {
        productionCallsAnHour = calls;
    }

    @Override
    public Endpoint route(ProviderRequest request, Instant now) {
        String line = request.method() + " " + request.path();
        Matcher transaction = TRANSACTION.matcher(line);
        if (transaction.matches()) {
            String id = transaction.group(1);
            return guarded(
                    StoreOperation.GET_PURCHASE, id, request, now, app -> transactions.get(app, sandbox, id, now));
        }
        if (line.equals("POST /inApps/v1/notifications/history")) {
            return guarded(
                    StoreOperation.NOTIFICATION_HISTORY,
                    "",
                    request,
                    now,
                    app -> history.list(app, sandbox, request, now));
        }
        return new Endpoint(StoreOperation.NO_SUCH_ROUTE, "", () -> Reply.text(404, "text/plain", "Not found"));
    }

    @Override
    public Reply serverError() {
        return error(5000001, "Something went wrong. Try again.");
    }

    @Override
    public Reply retryableClientError() {
        return error(4040002, "The account was not found. Try again.");
    }

    @Override
    public Reply rateLimited(Instant now) {
        Instant nextHour = now.truncatedTo(ChronoUnit.HOURS).plus(Duration.ofHours(1));
        return error(4290000, "The rate limit is exceeded.")
                .with("Retry-After", Long.toString(nextHour.toEpochMilli()));
    }

    @Override
    public Reply unauthorized() {
        return Reply.text(401, "text/plain", "Unauthenticated");
    }

    private Endpoint guarded(
            StoreOperation operation,
            String subject,
            ProviderRequest request,
            Instant now,
            Function<String, Reply> action) {
        return new Endpoint(operation, subject, () -> {
            Optional<String> app = keys.bundleIdOf(request.bearerToken());
            if (app.isEmpty() || !open) {
                return unauthorized();
            }
            if (!appKnown) {
                return error(4040003, "There is no such app.");
            }
            int calls = callsByHourOperationAndApp.merge(
                    now.truncatedTo(ChronoUnit.HOURS) + operation.name() + app.get(), 1, Integer::sum);
            return calls > productionCallsAnHour / (sandbox ? 10 : 1) ? rateLimited(now) : action.apply(app.get());
        });
    }
}
