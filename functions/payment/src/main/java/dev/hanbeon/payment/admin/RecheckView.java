package dev.hanbeon.payment.admin;

import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.Approvals;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.platform.rows.Tx;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A recheck as operators see it.
 *
 * @param amount what the attempt was to charge; absent, like the key, if it was never confirmed
 * @param disputed whether Toss contradicts the order's own charge, which keeps the order from being shipped
 */
public record RecheckView(
        String orderId,
        String tossOrderId,
        @Nullable String paymentKey,
        @Nullable Long amount,
        Status status,
        boolean disputed,
        Instant since,
        @Nullable Instant nextAt,
        Recheck.@Nullable Contradiction notAtToss,
        Recheck.@Nullable Contradiction accepted) {
    enum Status {
        WAITING,
        CONTRADICTED,
        DONE
    }

    public static RecheckView load(Tx tx, Recheck recheck) {
        Optional<Approval> approval = Approvals.find(tx, recheck.orderId(), recheck.attempt());
        Optional<Charge> charge = approval.map(Approval::charge);
        boolean ownCharge = approval.filter(found -> found.entry().status() == LedgerState.Status.SUCCEEDED)
                .isPresent();
        Status open = recheck.contradiction() == null ? Status.WAITING : Status.CONTRADICTED;
        return new RecheckView(
                recheck.orderId(),
                new AttemptId(recheck.orderId(), recheck.attempt()).tossOrderId(),
                charge.map(Charge::paymentKey).orElse(null),
                charge.map(Charge::amount).orElse(null),
                recheck.nextAt() == null ? Status.DONE : open,
                ownCharge && recheck.missingCharge() > 0,
                recheck.since(),
                recheck.nextAt(),
                recheck.contradiction(),
                recheck.accepted());
    }
}
