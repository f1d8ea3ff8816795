package dev.hanbeon.payment.receipt;

import dev.hanbeon.contracts.api.payment.PaymentMethod;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.rows.Tx;
import java.util.Optional;

/** What other commits do to an order's cash receipt. A card's refund writes nothing here. */
public final class CashReceipts {
    private CashReceipts() {}

    /** The order's own charge, if it was paid in a way that earns a cash receipt. */
    public static Optional<MoneyEntry> cashCharge(Tx tx, Payment payment) {
        return chargeOf(tx, payment).filter(CashReceipts::isCash);
    }

    /** For a commit that lowers what the shop keeps: a refund of any kind, or a charge that the gateway denies. */
    public static void follow(Tx tx, Payment payment) {
        // A charge that an operator booked can learn its method at any moment.
        if (chargeOf(tx, payment)
                .filter(charge -> charge.method() == null || isCash(charge))
                .isPresent()) {
            CashReceipt.find(tx, payment.orderId())
                    .filter(receipt -> !receipt.isFromTheWindow() && receipt.amount() > 0)
                    .ifPresent(receipt -> tx.put(receipt.woken(tx.now())));
            // Settles the race with a first request, and with a worker that is about to rest.
            tx.guard(CashReceipt.keyOf(payment.orderId()));
        }
    }

    /** The gateway cancels its own receipt with each refund that it makes, and knows nothing of this one. */
    public static void paidAnotherWay(Tx tx, Payment payment, long amount) {
        // The charge can learn of that receipt at any moment, and whoever tells it guards the payment.
        chargeOf(tx, payment).map(MoneyEntry::key).ifPresent(tx::guard);
        if (cashCharge(tx, payment).map(MoneyEntry::cashReceiptUrl).isPresent()) {
            CashReceipt receipt = findOrBlank(tx, payment);
            if (receipt.isFromTheWindow()) {
                tx.put(receipt.fromTheWindow(receipt.amount() + amount, tx.now()));
            }
        }
    }

    /** For a commit that tells the order's charge of the gateway's receipt, which knows of no refund by hand so far. */
    public static void foundInTheWindow(Tx tx, Payment payment) {
        tx.guard(payment.key());
        if (payment.refunds().paidAnotherWay() > 0) {
            paidAnotherWay(tx, payment, payment.refunds().paidAnotherWay());
        }
    }

    public static void erase(Tx tx, String orderId) {
        CashReceipt.find(tx, orderId).ifPresent(receipt -> tx.put(receipt.erased()));
        // Settles the race with a first request.
        tx.guard(CashReceipt.keyOf(orderId));
    }

    public static CashReceipt findOrBlank(Tx tx, Payment payment) {
        String orderId = payment.orderId();
        return CashReceipt.find(tx, orderId)
                .orElseGet(() ->
                        CashReceipt.blank(orderId, payment.confirmed().charge().tossOrderId(orderId), tx.now()));
    }

    private static Optional<MoneyEntry> chargeOf(Tx tx, Payment payment) {
        return payment.isCharged()
                ? MoneyEntry.findCharge(
                        tx, payment.orderId(), payment.confirmed().charge().attempt())
                : Optional.empty();
    }

    private static boolean isCash(MoneyEntry charge) {
        return charge.paymentMethod() == PaymentMethod.TRANSFER
                || charge.paymentMethod() == PaymentMethod.VIRTUAL_ACCOUNT;
    }
}
