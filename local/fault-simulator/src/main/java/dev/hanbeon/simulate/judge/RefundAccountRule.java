package dev.hanbeon.simulate.judge;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.StoredRow;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A deposit goes back to an account that was given for it, which is asked for when needed and known nowhere else. */
final class RefundAccountRule extends Rule {
    private static final String BY_BUYER = "PUT /v1/payments/{orderId}/refund-account";
    private static final String BY_OPERATOR = "PUT /admin/payments/{orderId}/refund-account";
    private static final String ROW = "refund-account";

    /** By number: the order for which it was given. */
    private final Map<String, String> given = new HashMap<>();

    private final Set<String> personal = new LinkedHashSet<>();

    RefundAccountRule(Bench bench) {
        super(bench);
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        by.serves(BY_BUYER, BY_OPERATOR).ifPresent(ask -> {
            given.put(ask.body().path("accountNumber").asText(), ask.parameter("orderId"));
            personal.add(ask.body().path("holderName").asText());
            personal.add(ask.body().path("accountNumber").asText());
        });
        for (Change change : changes) {
            StoredRow row = change.after();
            if (!row.is(ROW)) {
                wrote("a row of type " + row.row().type(), row.row().body());
            } else if (row.has("account")) {
                personal.add(row.text("account", "number"));
                personal.add(row.text("account", "holderName"));
            }
        }
    }

    @Override
    public void sent(Invocation by, Transport.Call call) {
        if (!String.valueOf(call.body()).contains("refundReceiveAccount")) {
            return;
        }
        String number = Json.tree(String.valueOf(call.body()))
                .at("/refundReceiveAccount/accountNumber")
                .asText();
        String paymentKey = call.uri().getPath().replaceAll(".*/payments/|/cancel", "");
        String orderId = evidence.atToss(paymentKey).map(Evidence::orderOf).orElse("");
        require(
                orderId.equals(given.get(number))
                        || evidence.enteredAtToss(orderId).contains(number),
                Check.REFUNDED_TO_ITS_ACCOUNT,
                () -> by + " refunds " + orderId + " to " + number);
    }

    @Override
    public void replied(ApiExchange exchange) {
        if (!personal.isEmpty()) {
            wrote("the reply to " + exchange.route(), exchange.reply().toString());
        }
    }

    @Override
    public void wrote(String where, String text) {
        for (String secret : personal) {
            require(!text.contains(secret), Check.ACCOUNT_STAYS_PRIVATE, () -> where + " holds " + secret);
        }
    }

    @Override
    void settled(StoredRow order) {
        boolean mayBeNeeded =
                rows().status(order.subject(), "payment").equals("APPROVED") && !ErasureRule.isErased(order);
        rows().one(order.subject(), ROW)
                .ifPresent(row -> require(
                        mayBeNeeded || !(row.has("account") || row.has("masked")),
                        Check.ACCOUNT_IS_ERASED,
                        order::toString));
    }

    @Override
    void atRest() {
        for (StoredRow order : rows().all("order")) {
            boolean needed = rows().about(order.subject(), "refund").stream()
                    .anyMatch(refund -> refund.status().equals("NEEDS_ACCOUNT"));
            require(
                    order.optional("refundWait", "needsAccount").asBoolean() == needed,
                    Check.ACCOUNT_IS_ASKED_FOR,
                    () -> order + (needed ? " does not ask" : " still asks") + " for an account");
        }
    }
}
