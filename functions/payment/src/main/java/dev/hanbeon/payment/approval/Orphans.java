package dev.hanbeon.payment.approval;

import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.lifecycle.ChargeRefunds;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.MoneySum;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.payment.refund.ShownRefunds;
import dev.hanbeon.platform.rows.Tx;

/** Charges that pay for nothing: one on a failed attempt, or one in another currency. Each goes back whole. */
public final class Orphans {
    private Orphans() {}

    /**
     * Books the charge, opens its refund and records what Toss has paid back already, each once.
     *
     * @return whether the ledger now reflects all that Toss shows
     */
    public static boolean adopt(Tx tx, String orderId, int attempt, GatewayPayment shown) {
        Charge orphan = new Charge(attempt, shown.paymentKey(), shown.totalAmount(), shown.currency());
        RefundLedger ledger = new RefundLedger(tx, orderId);
        long taxFree = shown.taxFreeOr(Math.min(ledger.payment().agreed().taxFreeAmount(), orphan.amount()));
        MoneyEntry booked = MoneyEntry.findCharge(tx, orderId, attempt).orElse(null);
        if (booked == null) {
            tx.put(MoneyEntry.charge(
                    orderId, orphan, taxFree, TransactionDetails.ofCharge(shown, tx.now()), true, tx.now()));
        } else if (booked.currency() == null && !shown.isInWon()) {
            MoneySum.takeOut(tx, booked);
            tx.put(booked.inCurrency(orphan.currency(), orphan.amount()));
        }
        String refundId = ChargeRefunds.orphanId(attempt);
        if (ledger.find(refundId).isEmpty()) {
            ledger.open(Refund.requested(orderId, refundId, RefundOrigin.ORPHAN, orphan, null, tx.now()));
        }
        return new ShownRefunds(ledger).absorb(orphan, shown);
    }
}
