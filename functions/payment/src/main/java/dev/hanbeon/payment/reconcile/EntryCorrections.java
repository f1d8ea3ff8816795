package dev.hanbeon.payment.reconcile;

import dev.hanbeon.payment.comparison.Difference;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.lifecycle.ChargeRefunds;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.receipt.CashReceipts;
import dev.hanbeon.payment.settlement.SettlementDay;
import dev.hanbeon.platform.rows.Tx;
import java.util.Map;

/** Gives a charge that was booked without Toss's word the tax-free part and the method that Toss now shows. */
final class EntryCorrections {
    private EntryCorrections() {}

    static void apply(Tx tx, String orderId, int attempt, GatewayPayment shown) {
        MoneyEntry.findCharge(tx, orderId, attempt).ifPresent(booked -> {
            // A reply without its list of cancels hides the figure, which a refund's lookup may have noted earlier.
            Payment payment = Payment.find(tx, orderId).orElseThrow();
            Map<Integer, Long> noted = payment.refunds().noted().taxFree();
            MoneyEntry taxed = booked.taxedAs(shown.taxFreeOr(noted.getOrDefault(attempt, booked.taxFreeAmount())));
            MoneyEntry corrected = taxed.completedBy(shown.paidWith());
            replace(tx, booked, corrected);
            if (!booked.orphan() && booked.cashReceiptUrl() == null && corrected.cashReceiptUrl() != null) {
                CashReceipts.foundInTheWindow(tx, payment);
            }
            if (!taxed.equals(booked)) {
                Difference.noteLate(tx, corrected);
                correctUnlistedRefund(tx, corrected);
            }
        });
    }

    /** A refund that Toss did not list emptied the charge, so it took whatever tax-free money the others had left. */
    private static void correctUnlistedRefund(Tx tx, MoneyEntry charge) {
        String orderId = charge.orderId();
        tx.get(MoneyEntry.TYPE, MoneyEntry.keyOfRefund(orderId, MoneyEntry.unlistedKey(tx, orderId, charge.attempt())))
                .ifPresent(unlisted -> {
                    ChargeRefunds totals =
                            Payment.find(tx, orderId).orElseThrow().refunds();
                    long refunded = charge.orphan()
                            ? totals.ofOrphan(ChargeRefunds.orphanId(charge.attempt()))
                                    .taxFreeAmount()
                            : totals.refundedTaxFree();
                    long left = charge.taxFreeAmount() - (refunded - unlisted.taxFreeAmount());
                    replace(tx, unlisted, unlisted.withTaxFreeAmount(Math.min(unlisted.amount(), Math.max(0, left))));
                });
    }

    private static void replace(Tx tx, MoneyEntry booked, MoneyEntry corrected) {
        if (!corrected.equals(booked)) {
            tx.put(corrected);
            SettlementDay.sumAgain(tx, corrected.date());
        }
    }
}
