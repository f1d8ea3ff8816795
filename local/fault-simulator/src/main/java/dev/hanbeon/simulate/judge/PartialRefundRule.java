package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import dev.hanbeon.simulators.toss.SimulatedPayment.Cancel;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** P2 for partial refunds: what is accepted fits the order, is paid at most once, and ends. */
final class PartialRefundRule extends Rule {
    PartialRefundRule(Bench bench) {
        super(bench);
    }

    @Override
    public void changed(Change change) {
        if (change.after().is("order") || change.after().is("order-refund")) {
            rows().one(change.after().subject(), "order").ifPresent(this::checkTotals);
        }
        if (!change.inserts("order-refund") || !change.after().has("request")) {
            return;
        }
        StoredRow order = rows().one(change.after().subject(), "order").orElseThrow();
        long promised = evidence.accepted(order.subject())
                .mapToLong(row -> row.optional("paid", "amount").asLong(0) + setAside(row, "amount"))
                .sum();
        require(
                promised <= Bills.amountOf(order) || Evidence.asked(change.after()) == 0,
                Check.FITS_THE_CHARGE,
                () -> promised + " was accepted for " + order);
        List<JsonNode> returned = evidence.returnedItems(order.subject()).toList();
        IntStream.range(0, Bills.lines(order).size()).forEach(line -> {
            long back = Bills.units(returned, Bills.ofLine(line));
            require(
                    back <= Bills.lines(order).get(line).required("quantity").asLong(),
                    Check.RETURNS_WITHIN_SALE,
                    () -> back + " of line " + line + " of " + order);
        });
    }

    @Override
    public void moneyMoved(SimulatedPayment payment) {
        evidence.accepted(Evidence.orderOf(payment)).forEach(refund -> {
            List<Cancel> paid =
                    Evidence.cancelsFor(refund.text("refundId"), payment).toList();
            require(
                    paid.isEmpty() || (paid.size() == 1 && paid.get(0).amount() <= Evidence.asked(refund)),
                    Check.PAID_ONCE,
                    () -> refund + " was paid as "
                            + paid.stream().map(Cancel::amount).toList());
            paid.forEach(cancel -> require(
                    isAsAccepted(cancel, refund, payment),
                    Check.PAID_AS_ACCEPTED,
                    () -> refund.at("request", "share") + " was paid as " + cancel));
        });
    }

    @Override
    void settled(StoredRow order) {
        long asked = evidence.promised(order.subject());
        for (SimulatedPayment charge : evidence.ownCharges(order.subject())) {
            require(
                    evidence.returned(charge) >= Math.min(asked - waivers.forgone(charge), charge.charged()),
                    Check.ACCEPTED_IS_PAID,
                    () -> asked + " was accepted for " + order + ", and " + evidence.returned(charge) + " went back");
        }
        for (StoredRow refund : rows().about(order.subject(), "order-refund")) {
            require(
                    refund.status().equals(statusInPayment(refund))
                            && !refund.at("restockPending").asBoolean(),
                    Check.ORDER_HEARS_THE_END,
                    refund::toString);
        }
    }

    /** Other refunds may have left too little of the charge, or of either of its parts. It then takes what is left. */
    private boolean isAsAccepted(Cancel cancel, StoredRow refund, SimulatedPayment charge) {
        List<Cancel> earlier = charge.cancels().stream()
                .takeWhile(other -> !other.equals(cancel))
                .filter(other -> other.status() != SimulatedPayment.CancelStatus.ABORTED)
                .toList();
        long left = charge.charged() - Evidence.sum(earlier.stream()) - evidence.paidAnotherWay(charge);
        long taxFreeLeft = charge.taxFreeAmount()
                - Bills.sum(earlier, Cancel::taxFreeAmount)
                - evidence.paidAnotherWay(charge, "taxFreeAmount");
        long wanted = refund.number("request", "share", "taxFreeAmount");
        return (cancel.amount() == Evidence.asked(refund) || cancel.amount() >= left)
                && (cancel.taxFreeAmount() == Math.min(wanted, cancel.amount())
                        || cancel.taxFreeAmount() >= taxFreeLeft
                        || cancel.amount() - cancel.taxFreeAmount() >= left - taxFreeLeft);
    }

    private void checkTotals(StoredRow order) {
        List<StoredRow> refunds = rows().about(order.subject(), "order-refund");
        JsonNode totals = order.optional("charge", "refunds");
        boolean addUp = true;
        for (String part : List.of("amount", "taxFreeAmount")) {
            long paid =
                    Bills.sum(refunds, refund -> refund.optional("paid", part).asLong(0));
            long promised = Bills.sum(refunds, refund -> setAside(refund, part));
            addUp &= totals.path("refunded").path(part).asLong() == paid
                    && totals.path("promised").path(part).asLong() == promised;
        }
        require(
                addUp
                        && unitsByKind(totals.path("returned").valueStream())
                                .equals(unitsByKind(evidence.returnedItems(order.subject()))),
                Check.TOTALS_ADD_UP,
                () -> order + " has " + totals + " for " + refunds);
    }

    private static long setAside(StoredRow refund, String part) {
        return Evidence.hasEnded(refund) ? 0 : refund.number("request", "share", part);
    }

    /** A return that is worth nothing never reaches Payment. */
    private String statusInPayment(StoredRow refund) {
        return rows().about(refund.subject(), "refund").stream()
                .filter(row -> row.at("refundId").equals(refund.at("refundId")))
                .map(StoredRow::status)
                .findFirst()
                .orElse(Evidence.asked(refund) == 0 ? "SUCCEEDED" : "");
    }

    private static Map<String, Long> unitsByKind(Stream<JsonNode> items) {
        return items.collect(Collectors.groupingBy(
                item -> item.path("line") + " " + item.path("restock"),
                Collectors.summingLong(item -> item.required("quantity").asLong())));
    }
}
