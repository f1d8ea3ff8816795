package dev.hanbeon.simulate.judge;

import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.util.List;
import java.util.Optional;

/** In the end, the money entries are Toss's own list: every charge and every refund, once. */
final class BooksRule extends Rule {
    BooksRule(Bench bench) {
        super(bench);
    }

    @Override
    void settled(StoredRow order) {
        long matched = 0;
        for (SimulatedPayment charge : evidence.charges(order.subject())) {
            if (waivers.wasMisread(charge)) {
                // No won moved, so each entry in won is a stray one.
                continue;
            }
            List<Long> charged = evidence.entries(charge, "CHARGE")
                    .map(entry -> entry.number("amount"))
                    .toList();
            require(
                    charged.equals(List.of(charge.charged())),
                    Check.CHARGE_BOOKED,
                    () -> charge.orderId() + " has " + charged);
            if (!waivers.isBookedUnseen(charge) && !waivers.hidesItsTaxFreeAmount(charge)) {
                evidence.entries(charge, "CHARGE").forEach(entry -> checkTaxFree(entry, charge.taxFreeAmount()));
            }
            checkRefunds(charge);
            matched += 1 + evidence.entries(charge, "REFUND").count() + takenBack(charge);
        }
        require(matched == rows().about(order.subject(), "money").size(), Check.NO_STRAY_ENTRY, order::toString);
        long wentBack = Bills.sum(
                evidence.ownCharges(order.subject()),
                charge -> evidence.struckOff(charge) + Evidence.sum(evidence.entries(charge, "REFUND"), "amount"));
        long shown = order.optional("charge", "refunds", "refunded", "amount").asLong(0);
        require(
                shown == wentBack,
                Check.ORDER_KNOWS_REFUNDS,
                () -> order + " shows " + shown + " refunded, and " + wentBack + " went back");
    }

    /** A refund that bounced back to the shop may have left an entry, which must then be of nothing. */
    private long takenBack(SimulatedPayment charge) {
        return rows().about(Evidence.orderOf(charge), "money").stream()
                .filter(entry -> entry.has("transit") && entry.number("amount") == 0)
                .filter(entry -> charge.cancels().stream()
                        .anyMatch(cancel -> isBackWithTheShop(charge, cancel)
                                && cancel.transactionKey().equals(entry.text("transactionKey"))))
                .count();
    }

    /** Of a cancel that Toss keeps, the shop may have the money only if the buyer has been repaid without it. */
    private boolean isBackWithTheShop(SimulatedPayment charge, SimulatedPayment.Cancel cancel) {
        return cancel.status() == SimulatedPayment.CancelStatus.ABORTED
                || (cancel.status() == SimulatedPayment.CancelStatus.BOUNCED
                        && evidence.returned(charge) >= charge.charged());
    }

    private void checkRefunds(SimulatedPayment charge) {
        List<StoredRow> ours = evidence.entries(charge, "REFUND")
                .filter(entry -> entry.has("transactionKey"))
                .toList();
        boolean agree = Evidence.sum(evidence.unbooked(charge)) == waivers.bookedUnderOtherKeys(charge);
        for (StoredRow entry : ours) {
            String key = entry.optional("transactionKey").asText("");
            Optional<SimulatedPayment.Cancel> listed = Evidence.finished(charge)
                    .filter(cancel -> cancel.transactionKey().equals(key) && cancel.amount() == entry.number("amount"))
                    .findFirst();
            agree &= listed.isPresent() || waivers.isUnderOtherKey(charge, entry);
            listed.filter(cancel -> !waivers.wasTypedIn(entry))
                    .ifPresent(cancel -> checkTaxFree(entry, cancel.taxFreeAmount()));
        }
        require(
                agree,
                Check.REFUND_BOOKED,
                () -> charge.orderId() + " has "
                        + ours.stream()
                                .map(entry -> entry.text("transactionKey") + " " + entry.number("amount"))
                                .toList()
                        + ", and Toss lists "
                        + Evidence.finished(charge)
                                .map(cancel -> cancel.transactionKey() + " " + cancel.amount())
                                .toList());
    }

    private void checkTaxFree(StoredRow entry, long atToss) {
        require(
                entry.number("taxFreeAmount") == atToss,
                Check.TAX_FREE_BOOKED,
                () -> entry.text("kind") + " of " + entry.subject() + " has " + entry.number("taxFreeAmount")
                        + ", and Toss " + atToss);
    }
}
