package dev.hanbeon.payment.admin;

import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.UnderWay;
import dev.hanbeon.payment.account.RefundAccount;
import dev.hanbeon.payment.deposit.UnpaidAccounts;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.Terms;
import dev.hanbeon.payment.receipt.CashReceipts;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Row;
import java.util.List;
import java.util.Optional;

/** Takes the buyer's id out of a payment's terms, which are the only place where Payment keeps it, and erases their bank account. */
public final class PaymentErasure {

    private PaymentErasure() {}

    /** Order asks only once the payment has had its answer, so a late {@code order.payable} meets this row. */
    public static Optional<UnderWay> erase(Ports ports, ErasureRequested question, String orderId) {
        return ports.transact(tx -> {
            Payment payment = Payment.find(tx, orderId).orElse(null);
            Terms terms = payment == null ? null : payment.terms();
            if (payment == null || terms == null || terms.buyerId().equals(question.anonymousId())) {
                return Optional.empty();
            }
            Optional<UnderWay.Kind> open = openIn(payment, ports.rows().all(PaymentKeys.rowsOf(orderId)));
            if (open.isEmpty() && !question.checkOnly()) {
                // A confirm or a new refund writes this row too, and the loser decides again.
                UnpaidAccounts.forget(tx, payment);
                tx.put(payment.withTerms(terms.withBuyerId(question.anonymousId())));
                CashReceipts.erase(tx, orderId);
                RefundAccount.erase(tx, orderId);
            }
            return open.map(kind -> UnderWay.ofOrder(kind, orderId));
        });
    }

    /** A lookup that is merely planned does not count. The refund of an orphan that it finds needs no buyer. */
    private static Optional<UnderWay.Kind> openIn(Payment payment, List<Row> rows) {
        if (payment.status() == Payment.Status.PENDING || payment.awaitsDeposit()) {
            return Optional.of(UnderWay.Kind.UNPAID);
        }
        if (payment.status() == Payment.Status.APPROVING) {
            return Optional.of(UnderWay.Kind.APPROVAL);
        }
        // A refund that failed is still owed.
        if (AdminPaymentRoute.all(rows, Refund.TYPE)
                .map(refund -> refund.entry().status())
                .anyMatch(status -> status != LedgerState.Status.SUCCEEDED && status != LedgerState.Status.WITHDRAWN)) {
            return Optional.of(UnderWay.Kind.REFUND);
        }
        return AdminPaymentRoute.all(rows, Recheck.TYPE)
                        .anyMatch(recheck -> recheck.nextAt() != null && recheck.contradiction() != null)
                ? Optional.of(UnderWay.Kind.DISPUTE)
                : Optional.empty();
    }
}
