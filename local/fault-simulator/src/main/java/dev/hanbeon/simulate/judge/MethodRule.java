package dev.hanbeon.simulate.judge;

import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulators.toss.CallRecord;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A payment shows its method, and a refund that the method cannot make goes to an operator with the reason. */
final class MethodRule extends Rule {
    /** Between an operator's retries. The second is for a worker that has outlived its claim. */
    static final int MOST_KEYS_REFUSED = 2;

    private static final List<String> LIMITS = List.of("NOT_ALLOWED_PARTIAL_REFUND", "EXCEED_MAX_REFUND_DUE");

    /** The idempotency keys under which Payment last heard another error, which hid the refusal that Toss had given. */
    private final Set<String> hidden = new HashSet<>();

    MethodRule(Bench bench) {
        super(bench);
    }

    @Override
    public void replied(ApiExchange exchange) {
        if (exchange.route().endsWith("/payments/confirm") && exchange.status() == 200) {
            String orderId = exchange.text("orderId");
            String shown = exchange.optional("method").asText("");
            require(
                    shown.isEmpty()
                            ? !rows().about(orderId, "admin-action").isEmpty()
                            : evidence.charges(orderId).stream()
                                    .anyMatch(charge -> methodOf(charge).equals(shown)),
                    Check.METHOD_AS_PAID,
                    () -> orderId + " shows the method '" + shown + "'");
        }
        if (exchange.route().contains("/admin/refunds/")
                && exchange.optional("status").asText("").equals("FAILED")
                && LIMITS.contains(exchange.optional("failureCode").asText(""))) {
            require(exchange.reply().has("methodLimit"), Check.LIMIT_IS_NAMED, exchange::path);
        }
    }

    @Override
    public void changed(Change change) {
        StoredRow refund = change.after();
        if (refund.is("refund")) {
            noteAnswer(refund);
            long tries = 1 + refund.number("calls", "retries");
            evidence.atToss(refund.text("charge", "paymentKey")).ifPresent(charge -> {
                long refused = keysRefused(refund, charge, LIMITS)
                        .filter(key -> !hidden.contains(key))
                        .count();
                // Where Toss answers a late refund as it does in an outage, it takes a few calls to tell them apart.
                long doubtful = charge.card().kind() == Card.Kind.MOBILE_PHONE
                                && !refund.text("origin").equals("ORPHAN")
                        ? keysRefused(refund, charge, List.of("FAILED_METHOD_HANDLING_CANCEL"))
                                .count()
                        : 0;
                require(
                        refused <= MOST_KEYS_REFUSED * tries && doubtful <= LedgerRule.MOST_REFUSALS * tries,
                        Check.LIMIT_ENDS_REFUND,
                        () -> refund + " has met its method's limit under " + (refused + doubtful) + " keys");
            });
        }
    }

    private void noteAnswer(StoredRow refund) {
        if (refund.optional("calls", "keyAnswered").asBoolean() && refund.has("calls", "refusal")) {
            String key = keyPrefixOf(refund) + refund.number("calls", "keyNumber");
            if (LIMITS.contains(refund.text("calls", "refusal", "code"))) {
                hidden.remove(key);
            } else {
                hidden.add(key);
            }
        }
    }

    private static String keyPrefixOf(StoredRow refund) {
        return "refund-" + refund.subject() + "-" + refund.text("refundId") + "-";
    }

    private Stream<String> keysRefused(StoredRow refund, SimulatedPayment charge, List<String> codes) {
        String prefix = keyPrefixOf(refund);
        return evidence.calls(charge, Operation.CANCEL)
                .filter(call -> call.handling() == CallRecord.Handling.RAN
                        && !call.acted()
                        && codes.contains(String.valueOf(call.code())))
                .map(call -> String.valueOf(call.idempotencyKey()))
                .filter(key -> key.startsWith(prefix))
                .distinct();
    }

    private static String methodOf(SimulatedPayment charge) {
        return switch (charge.card().kind()) {
            case GOOD, DECLINED, DECLINED_ONCE -> "CARD";
            case EASY_PAY, FOREIGN_WALLET -> "EASY_PAY";
            case TRANSFER, ESCROW_TRANSFER -> "TRANSFER";
            case VIRTUAL_ACCOUNT -> "VIRTUAL_ACCOUNT";
            case MOBILE_PHONE -> "MOBILE_PHONE";
            case GIFT_CERTIFICATE -> "GIFT_CERTIFICATE";
        };
    }
}
