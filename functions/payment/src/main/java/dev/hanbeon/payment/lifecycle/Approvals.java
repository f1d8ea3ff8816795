package dev.hanbeon.payment.lifecycle;

import dev.hanbeon.platform.rows.Tx;
import java.util.Optional;

/** Finds a confirmed attempt, which is in the payment row until it fails and in a row of its own afterwards. */
public final class Approvals {
    private Approvals() {}

    public static Optional<Approval> find(Tx tx, String orderId, int attempt) {
        Approval latest = tx.get(Payment.TYPE, Payment.keyOf(orderId))
                .map(Payment::approval)
                .orElse(null);
        if (latest == null) {
            return Optional.empty();
        }
        return latest.charge().attempt() == attempt
                ? Optional.of(latest)
                : tx.get(FailedAttempt.TYPE, FailedAttempt.keyOf(orderId, attempt))
                        .map(FailedAttempt::approval);
    }
}
