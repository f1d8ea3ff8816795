package dev.hanbeon.payment.lifecycle;

import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.settings.Settings;
import java.time.Instant;
import java.util.Optional;

/** One confirmed attempt in the approval ledger. It holds the real payment key from before Toss is first called. */
public record Approval(Charge charge, LedgerState entry) {
    /** Its kind in the due and work indexes. */
    public static final String LEDGER = "approval";

    /** A confirmed attempt is in the payment row until it fails, and in a row of its own afterwards. */
    public static Optional<Approval> find(Tx tx, String orderId, int attempt) {
        Approval latest = Payment.find(tx, orderId).map(Payment::approval).orElse(null);
        if (latest == null) {
            return Optional.empty();
        }
        return latest.charge().attempt() == attempt
                ? Optional.of(latest)
                : FailedAttempt.find(tx, orderId, attempt).map(FailedAttempt::approval);
    }

    /** A lookup that is sent from now on, and shows no charge, proves that there will be none. */
    public Instant decisiveAt(Settings settings) {
        return entry.since().plus(Gateway.CONFIRM_WINDOW).plus(settings.margin());
    }

    /**
     * Whether it is held by the confirm that began it, which usually settles it within a second. Such a claim stays off
     * the work list, which saves the usual order two writes. Its timer stands for it until it is claimed again.
     */
    public boolean isFirstClaim() {
        return entry.status() == LedgerState.Status.CLAIMED && entry.lastCallAt() == null;
    }

    public Owner owner() {
        return new Owner(PaymentKeys.byPaymentKey(charge.paymentKey()), entry.since());
    }
}
