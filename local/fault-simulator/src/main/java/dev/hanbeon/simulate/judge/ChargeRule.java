package dev.hanbeon.simulate.judge;

import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.util.List;

/** P1: what Toss charges, against what orders cost and what buyers are told. */
final class ChargeRule extends Rule {
    ChargeRule(Bench bench) {
        super(bench);
    }

    @Override
    public void moneyMoved(SimulatedPayment payment) {
        String orderId = Evidence.orderOf(payment);
        long price = rows().one(orderId, "order").map(Bills::amountOf).orElse(0L);
        require(
                payment.charged() == price || !payment.isInWon(),
                Check.CHARGED_THE_PRICE,
                () -> orderId + " costs " + price + " and was charged " + payment.charged());
        List<SimulatedPayment> own = evidence.ownCharges(orderId);
        require(
                own.size() <= 1,
                Check.CHARGED_ONCE,
                () -> "Toss charged "
                        + own.stream().map(SimulatedPayment::orderId).toList());
    }

    @Override
    public void changed(Change change) {
        StoredRow row = change.after();
        if ((change.enters("order", "PAID") && Bills.amountOf(row) > 0) || change.enters("payment", "APPROVED")) {
            require(
                    !evidence.ownCharges(row.subject()).isEmpty(),
                    Check.PAID_IS_CHARGED,
                    () -> row + " has no charge at Toss");
        }
    }

    @Override
    public void replied(ApiExchange exchange) {
        if (exchange.route().endsWith("/payments/confirm") && exchange.status() == 200) {
            String paymentKey = exchange.request().required("paymentKey").asText();
            require(
                    evidence.ownCharges(exchange.text("orderId")).stream()
                            .anyMatch(charge -> charge.paymentKey().equals(paymentKey)),
                    Check.TOLD_PAID_TRULY,
                    () -> exchange.request().required("tossOrderId").asText() + " was not charged");
        }
    }

    @Override
    void settled(StoredRow order) {
        if (Evidence.isPaid(order)) {
            long kept = Bills.sum(
                    evidence.charges(order.subject()),
                    charge -> Math.max(0, charge.charged() - evidence.returned(charge)));
            List<SimulatedPayment> own = evidence.ownCharges(order.subject());
            long price = Bills.amountOf(order)
                    - Bills.sum(own, charge -> evidence.granted(charge) - waivers.forgone(charge));
            long strayed = Bills.sum(own, waivers::strayed);
            require(
                    kept <= Math.max(0, price) && kept >= price - strayed,
                    Check.KEEPS_THE_PRICE,
                    () -> order + " costs " + Bills.amountOf(order) + ", and the shop keeps " + kept);
        }
    }
}
