package dev.hanbeon.simulate.judge;

import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulators.toss.SimulatedPayment;

/** P2: money goes back when it is owed, once, and nobody says that it has before it has. */
final class RefundRule extends Rule {
    RefundRule(Bench bench) {
        super(bench);
    }

    @Override
    public void moneyMoved(SimulatedPayment payment) {
        checkReturned(payment);
    }

    @Override
    public void changed(Change change) {
        StoredRow row = change.after();
        if (change.inserts("money")) {
            evidence.charges(row.subject()).forEach(this::checkReturned);
        }
        if (change.enters("refund", "SUCCEEDED")) {
            require(
                    evidence.charges(row.subject()).stream()
                            .anyMatch(charge -> Evidence.refunds(row, charge)
                                    && evidence.returned(charge)
                                            >= (row.has("part") ? succeeded(charge) : charge.charged())),
                    Check.SUCCEEDS_WHEN_BACK,
                    () -> row + ", but Toss still holds the money");
        }
        if (change.enters("compensation", "RESOLVED")
                || change.enters("payment", "REFUNDED")
                || (row.is("reservation") && row.has("detection", "resolvedAt"))) {
            require(
                    evidence.isRepaid(row.subject()),
                    Check.RESOLVED_WHEN_BACK,
                    () -> row + ", but the buyer has not been repaid");
        }
        if (change.inserts("notification") && row.text("type").equals("ORDER_REFUNDED")) {
            require(
                    (row.number("amount") == 0 && row.has("pointsAmount"))
                            || evidence.charges(row.subject()).stream()
                                    .anyMatch(charge -> evidence.returned(charge) >= row.number("amount")),
                    Check.NOTIFIED_WHEN_BACK,
                    row::toString);
        }
    }

    @Override
    public void replied(ApiExchange exchange) {
        if (exchange.optional("refundStatus").asText("").equals("DONE")) {
            String orderId = exchange.text("orderId");
            boolean onlyPoints = rows().one(orderId, "order")
                    .filter(Bills::isPaidByPointsAlone)
                    .isPresent();
            require(onlyPoints || evidence.isRepaid(orderId), Check.SHOWN_WHEN_BACK, exchange::path);
        }
    }

    @Override
    void settled(StoredRow order) {
        for (SimulatedPayment charge : evidence.charges(order.subject())) {
            require(
                    !isOwed(charge) || evidence.returned(charge) >= charge.charged(),
                    Check.OWED_GOES_BACK,
                    () -> "the shop keeps " + charge.kept() + " of " + charge.orderId());
        }
    }

    private void checkReturned(SimulatedPayment charge) {
        long returned = evidence.returned(charge);
        require(
                returned <= evidence.granted(charge) + waivers.strayed(charge) || isOwed(charge),
                Check.ONLY_WHAT_IS_OWED,
                () -> charge.orderId() + " was refunded, and its order stands");

        require(
                returned <= charge.charged() + waivers.paidTwice(charge),
                Check.WITHIN_THE_CHARGE,
                () -> returned + " went back of the " + charge.charged() + " of " + charge.orderId());
    }

    private long succeeded(SimulatedPayment charge) {
        return rows().about(Evidence.orderOf(charge), "refund").stream()
                .filter(refund -> refund.status().equals("SUCCEEDED") && Evidence.refunds(refund, charge))
                .mapToLong(refund -> refund.number("result", "amount"))
                .sum();
    }

    private boolean isOwed(SimulatedPayment charge) {
        return evidence.isCancelled(Evidence.orderOf(charge)) || evidence.isOrphan(charge);
    }
}
