package dev.hanbeon.payment.reconcile;

import dev.hanbeon.payment.account.RefundAccount;
import dev.hanbeon.payment.comparison.Comparison;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.refund.Transfers;
import dev.hanbeon.payment.refund.WaitNotice;
import dev.hanbeon.payment.settlement.SettlementDay;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.time.LocalDate;
import java.util.List;

/** The timers of the rows that stand beside a deposit's refunds. They share a kind, so an idle sweep asks once. */
public final class DepositRefundTimers {
    private DepositRefundTimers() {}

    public static void onDue(Ports ports, Key key) {
        String orderId = PaymentKeys.orderIdOf(key);
        ports.update(tx -> {
            if (key.equals(RefundAccount.keyOf(orderId))) {
                RefundAccount.onReviewDue(tx, orderId);
            } else if (key.equals(WaitNotice.keyOf(orderId))) {
                WaitNotice.onDue(tx, orderId);
            } else {
                tx.get(Transfers.TYPE, key).ifPresent(transfers -> runDaysAgain(tx, transfers));
            }
        });
    }

    /** If Toss still lists or settles a refund that it took back, the new run shows that as a difference. */
    private static void runDaysAgain(Tx tx, Transfers transfers) {
        for (LocalDate date : transfers.daysToRunAgain()) {
            SettlementDay.sumAgain(tx, date);
            tx.get(Comparison.TYPE, Comparison.keyOf(date)).ifPresent(day -> {
                tx.put(day.runAgain(tx.now()));
                SettlementDay.fetchAgain(tx, date);
            });
        }
        tx.put(transfers.withDaysToRunAgain(List.of()).withRunAgainAt(null));
    }
}
