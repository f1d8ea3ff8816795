package dev.hanbeon.payment.refund;

import dev.hanbeon.contracts.events.OrderCompensationRequested;
import dev.hanbeon.contracts.events.OrderRefundRequested;
import dev.hanbeon.contracts.events.OrderRefundWithdrawn;
import dev.hanbeon.contracts.events.OrderRefunded;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.StockCompensationRequested;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.GoneOrder;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Key;

/** Other services' requests for a refund, and the hand-over of its result to Order. */
public final class RefundEvents {
    private RefundEvents() {}

    public static void onOrderRequest(Ports ports, OrderCompensationRequested request) {
        ports.update(tx -> new RefundLedger(tx, request.orderId()).requestFull(RefundOrigin.ORDER));
    }

    public static void onStockRequest(Ports ports, StockCompensationRequested request) {
        ports.update(tx -> new RefundLedger(tx, request.orderId()).requestFull(RefundOrigin.INVENTORY));
    }

    public static void onPartialRequest(Ports ports, OrderRefundRequested request) {
        RefundPart part = new RefundPart(request.amount(), request.taxFreeAmount());
        ports.update(
                tx -> new RefundLedger(tx, request.orderId()).request(request.refundId(), RefundOrigin.OPERATOR, part));
    }

    /** The success that emptied the charge is repeated until this has run, so no covered refund is missed. */
    public static void onOrderRefunded(Ports ports, OrderRefunded heard) {
        Key key = Refund.keyOf(heard.orderId(), heard.refundId());
        if (heard.refundId().equals(PaymentRefunded.FULL)) {
            CoveredRefunds.endAll(ports, heard.orderId());
        }
        stopAnnouncing(ports, key, LedgerState.Status.SUCCEEDED);
    }

    public static void onOrderWithdrawn(Ports ports, OrderRefundWithdrawn heard) {
        stopAnnouncing(ports, Refund.keyOf(heard.orderId(), heard.refundId()), LedgerState.Status.WITHDRAWN);
    }

    public static void onAnnounceDue(Ports ports, Key key) {
        ports.update(tx -> tx.get(Refund.TYPE, key).ifPresent(refund -> {
            Reminder reminder = refund.reminder();
            if (reminder != null && reminder.isDue(tx.now())) {
                tx.put(refund.remindingAt(GoneOrder.remindingAgain(tx, refund.orderId(), reminder)));
                new RefundLedger(tx, refund.orderId()).announce(refund);
            }
        }));
    }

    /** A late answer to a withdrawal must not silence the success that followed it. */
    private static void stopAnnouncing(Ports ports, Key key, LedgerState.Status answered) {
        ports.update(tx -> tx.get(Refund.TYPE, key)
                .filter(refund -> refund.entry().status() == answered)
                .ifPresent(refund -> tx.put(refund.remindingAt(null))));
    }
}
