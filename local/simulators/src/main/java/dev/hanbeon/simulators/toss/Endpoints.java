package dev.hanbeon.simulators.toss;

import static dev.hanbeon.simulators.http.ProviderRequest.decode;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulators.http.ProviderRequest;
import java.time.Instant;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Maps a request to the API's operation, and runs it. */
record Endpoints(
        Ledger ledger,
        Confirmations approvals,
        Cancellations cancellations,
        TransactionList transactions,
        SettlementList settlements,
        CashReceiptBook cashReceipts,
        PaymentJson json,
        Quirks quirks) {
    private static final Pattern CANCEL = Pattern.compile("/v1/payments/([^/]+)/cancel");
    private static final Pattern LOOKUP = Pattern.compile("/v1/payments/(orders/)?([^/]+)");

    /** The two ids say what the call is about, for faults and the log. The action may throw {@link Refusal}. */
    record Route(
            Operation operation,
            @Nullable String paymentKey,
            @Nullable String orderId,
            Function<Instant, Result> action) {}

    record Result(Answer answer, boolean acted) {}

    @Nullable
    Route route(ProviderRequest request) {
        Route receipt = cashReceipts.route(request);
        if (receipt != null) {
            return receipt;
        }
        return switch (request.method()) {
            case "POST" -> post(request.path(), TossJson.parse(request.body()));
            case "GET" -> get(request);
            default -> null;
        };
    }

    private @Nullable Route post(String path, JsonNode body) {
        if (path.equals("/v1/payments/confirm")) {
            String key = body.path("paymentKey").textValue();
            return new Route(Operation.CONFIRM, key, body.path("orderId").textValue(), now -> confirm(body, now));
        }
        Matcher cancel = CANCEL.matcher(path);
        if (!cancel.matches()) {
            return null;
        }
        String key = decode(cancel.group(1));
        return new Route(
                Operation.CANCEL, key, orderIdOf(key), now -> show(cancellations.cancel(key, body, now), true, now));
    }

    private @Nullable Route get(ProviderRequest request) {
        if (request.path().equals("/v1/transactions")) {
            return new Route(Operation.TRANSACTIONS, null, null, unused -> {
                JsonNode page = transactions.page(request);
                return new Result(Answer.ok(() -> page), false);
            });
        }
        if (request.path().equals("/v1/settlements")) {
            return new Route(Operation.SETTLEMENTS, null, null, now -> {
                JsonNode page = settlements.page(request, now);
                return new Result(Answer.ok(() -> page), false);
            });
        }
        Matcher lookup = LOOKUP.matcher(request.path());
        if (!lookup.matches()) {
            return null;
        }
        String id = decode(lookup.group(2));
        if (lookup.group(1) == null) {
            return new Route(Operation.LOOKUP, id, orderIdOf(id), now -> lookUp(ledger.find(id), false, now));
        }
        SimulatedPayment payment = ledger.findByOrder(id);
        String key = payment == null ? null : payment.paymentKey();
        return new Route(Operation.LOOKUP, key, id, now -> lookUp(ledger.findByOrder(id), true, now));
    }

    private Result confirm(JsonNode body, Instant now) {
        SimulatedPayment payment = approvals.confirm(body, now);
        String declineCode = payment.failureCode();
        return declineCode == null
                ? show(payment, true, now)
                : new Result(new Refusal(declineCode, "결제가 거절되었습니다.").answer(), true);
    }

    private Result lookUp(@Nullable SimulatedPayment payment, boolean byOrder, Instant now) {
        if (payment == null || isHidden(payment, byOrder)) {
            throw Ledger.notFound();
        }
        return quirks.has(Quirk.LOOKUP_HIDES_SECRET)
                ? new Result(Answer.ok(() -> json.payment(payment, now).putNull("secret")), false)
                : show(payment, false, now);
    }

    private boolean isHidden(SimulatedPayment payment, boolean byOrder) {
        if (payment.approvalKey() != null) {
            return false;
        }
        return switch (payment.status()) {
            case IN_PROGRESS ->
                byOrder
                        ? !quirks.has(Quirk.ORDER_LOOKUP_SHOWS_IN_PROGRESS)
                        : quirks.has(Quirk.KEY_LOOKUP_HIDES_IN_PROGRESS);
            case EXPIRED ->
                byOrder ? !quirks.has(Quirk.ORDER_LOOKUP_SHOWS_EXPIRED) : quirks.has(Quirk.KEY_LOOKUP_HIDES_EXPIRED);
            default -> byOrder && quirks.has(Quirk.ORDER_LOOKUP_HIDES_ABORTED);
        };
    }

    private Result show(SimulatedPayment payment, boolean acted, Instant now) {
        return new Result(Answer.ok(() -> json.payment(payment, now)), acted);
    }

    private @Nullable String orderIdOf(String paymentKey) {
        SimulatedPayment payment = ledger.find(paymentKey);
        return payment == null ? null : payment.orderId();
    }
}
