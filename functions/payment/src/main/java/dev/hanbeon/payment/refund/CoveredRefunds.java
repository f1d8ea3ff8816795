package dev.hanbeon.payment.refund;

import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;

/** Ends the failed refunds whose money other refunds have since paid. Each succeeds with 0. */
public final class CoveredRefunds {
    private CoveredRefunds() {}

    /** One commit each, because an order can have more of them than a commit holds. */
    static void endAll(Ports ports, String orderId) {
        Refund.allOf(ports.rows(), orderId).stream()
                .filter(CoveredRefunds::hasFailed)
                .forEach(refund -> ports.update(tx -> end(tx, refund)));
    }

    public static void end(Tx tx, Refund seen) {
        RefundLedger ledger = new RefundLedger(tx, seen.orderId());
        ledger.find(seen.refundId())
                .filter(refund -> hasFailed(refund) && ledger.needsNothing(refund))
                .ifPresent(refund -> ledger.succeed(refund.overruled(), RefundPart.NONE, false));
    }

    private static boolean hasFailed(Refund refund) {
        return refund.entry().status() == LedgerState.Status.FAILED;
    }
}
