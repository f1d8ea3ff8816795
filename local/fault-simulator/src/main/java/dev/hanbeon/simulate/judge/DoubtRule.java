package dev.hanbeon.simulate.judge;

import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * P4 and P5: nothing is given up that Toss has done or goes on to do. Each check runs when the failure is recorded and
 * again when money moves, since either may come first.
 */
final class DoubtRule extends Rule {
    private static final List<String> REFUSALS =
            List.of("PAYMENT_DECLINED", "PROVIDER_MISCONFIGURED", "PAYMENT_CLOSED", "AMOUNT_MISMATCH");

    /** Each as the Toss order id and the payment key. */
    private final Set<List<String>> shownAsFailed = new HashSet<>();

    DoubtRule(Bench bench) {
        super(bench);
    }

    @Override
    public void moneyMoved(SimulatedPayment payment) {
        checkOrder(Evidence.orderOf(payment));
    }

    @Override
    public void changed(Change change) {
        StoredRow row = change.after();
        if (change.enters("order", "CANCELLED") && isGivenUp(row)) {
            require(
                    !rows().status(row.subject(), "payment").equals("APPROVING"),
                    Check.NOT_GIVEN_UP_IN_DOUBT,
                    () -> row + " as " + row.optional("cancellation", "reason").asText(""));
        }
        if (change.inserts("failed-attempt")
                || change.enters("order", "CANCELLED")
                || change.enters("refund", "FAILED")) {
            checkOrder(row.subject());
        }
    }

    @Override
    public void replied(ApiExchange exchange) {
        if (exchange.route().endsWith("/payments/confirm") && REFUSALS.contains(exchange.code())) {
            String tossOrderId = exchange.request().required("tossOrderId").asText();
            shownAsFailed.add(List.of(
                    tossOrderId, exchange.request().required("paymentKey").asText()));
            checkOrder(tossOrderId.substring(0, tossOrderId.lastIndexOf('_')));
        }
        if (exchange.route().contains(" /v1/") && exchange.reply().has("refundStatus")) {
            String shown = exchange.text("refundStatus");
            require(
                    List.of("IN_PROGRESS", "NEEDS_ACCOUNT", "DONE").contains(shown),
                    Check.BUYER_SEES_NO_FAILURE,
                    () -> exchange.path() + " shows " + shown);
        }
    }

    private void checkOrder(String orderId) {
        for (SimulatedPayment charge : evidence.charges(orderId)) {
            // Another currency pays no order, so its attempt rightly fails.
            boolean mayFail = !charge.isInWon() || waivers.wasUnforeseeable(charge);
            boolean givenUp =
                    rows().one(orderId, "order").filter(DoubtRule::isGivenUp).isPresent();
            require(
                    !givenUp || mayFail,
                    Check.NOT_GIVEN_UP_CHARGED,
                    () -> "Toss charged " + charge.orderId() + ", and the order was cancelled as unpaid");
            boolean failed =
                    evidence.isOrphan(charge) || shownAsFailed.contains(List.of(charge.orderId(), charge.paymentKey()));
            require(!failed || mayFail, Check.CHARGE_NOT_FAILED, () -> "Toss charged " + charge.orderId());
            for (StoredRow refund : rows().about(orderId, "refund")) {
                boolean denied = List.of("FAILED", "WITHDRAWN").contains(refund.status())
                        && Evidence.refunds(refund, charge)
                        && Evidence.cancelsFor(refund.text("refundId"), charge)
                                .anyMatch(cancel -> !waivers.isLate(charge, cancel) && !hasItsOwnRow(orderId, cancel));
                require(
                        !denied,
                        Check.REFUND_NOT_FAILED,
                        () -> refund + " with "
                                + refund.optional("result", "failureCode").asText("") + ", and Toss paid it");
            }
        }
    }

    /** A cancel for {@code full} that leaves a balance is booked apart, and {@code full} may then fail for the rest. */
    private boolean hasItsOwnRow(String orderId, SimulatedPayment.Cancel cancel) {
        return rows().about(orderId, "refund").stream()
                .anyMatch(row -> row.text("refundId").equals(Waivers.ownRowOf(cancel))
                        && row.status().equals("SUCCEEDED")
                        && row.number("result", "balance") > 0);
    }

    private static boolean isGivenUp(StoredRow order) {
        return List.of("EXPIRED", "PAYMENT_FAILED")
                .contains(order.optional("cancellation", "reason").asText(""));
    }
}
