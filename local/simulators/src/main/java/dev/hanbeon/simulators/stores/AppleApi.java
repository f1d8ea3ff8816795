package dev.hanbeon.simulators.stores;

import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.Outcome.Reply;
import dev.hanbeon.simulators.http.ProviderRequest;
import dev.hanbeon.simulators.stores.StoreFault.Symptom;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The App Store Server API in one environment. */
record AppleApi(
        boolean sandbox, AppleKeys keys, AppleTransactions transactions, NotificationHistory history, Account account)
        implements StoreApi {
    private static final Pattern TRANSACTION = Pattern.compile("GET /inApps/v1/transactions/([^/]+)");

    /** The shop's standing with Apple, which both environments share. Its store's lock guards it. */
    static final class Account {
        boolean released = true;
        boolean appKnown = true;
        int productionCallsAnHour = 50 * 3600;
        private final Map<List<Object>, Integer> callsByQuota = new HashMap<>();
    }

    /** A code starts with its HTTP status. */
    static Reply error(int code, String message) {
        return Reply.json(code / 10_000, Jws.object().put("errorCode", code).put("errorMessage", message));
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
    public Outcome show(Symptom symptom, Instant now) {
        return switch (symptom) {
            case SERVER_ERROR -> error(5000001, "Something went wrong. Try again.");
            case RETRYABLE_CLIENT_ERROR -> error(4040002, "The account was not found. Try again.");
            case RATE_LIMITED -> {
                Instant nextHour = now.truncatedTo(ChronoUnit.HOURS).plus(Duration.ofHours(1));
                yield error(4290000, "The rate limit is exceeded.")
                        .with("Retry-After", Long.toString(nextHour.toEpochMilli()));
            }
            case UNAUTHORIZED -> Reply.text(401, "text/plain", "Unauthenticated");
            case HTML -> BAD_GATEWAY;
            case NO_REPLY -> Outcome.NoReply.CLOSE;
            case HANG -> Outcome.NoReply.HANG;
        };
    }

    private Endpoint guarded(
            StoreOperation operation,
            String subject,
            ProviderRequest request,
            Instant now,
            Function<String, Reply> action) {
        return new Endpoint(operation, subject, () -> {
            Optional<String> app = keys.bundleIdOf(request.bearerToken());
            if (app.isEmpty() || (!sandbox && !account.released)) {
                return show(Symptom.UNAUTHORIZED, now);
            }
            if (!account.appKnown) {
                return error(4040003, "There is no such app.");
            }
            List<Object> quota = List.of(sandbox, now.truncatedTo(ChronoUnit.HOURS), operation, app.get());
            int calls = account.callsByQuota.merge(quota, 1, Integer::sum);
            int limit = account.productionCallsAnHour / (sandbox ? 10 : 1);
            return calls > limit ? show(Symptom.RATE_LIMITED, now) : action.apply(app.get());
        });
    }
}
