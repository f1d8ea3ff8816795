package dev.hanbeon.payment.recheck;

import dev.hanbeon.contracts.api.payment.RecheckView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.platform.rows.Tx;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Rechecks as operators see them. */
public final class RecheckViews {
    private RecheckViews() {}

    public static RecheckView load(Tx tx, Recheck recheck) {
        Optional<Approval> approval = Approval.find(tx, recheck.orderId(), recheck.attempt());
        Optional<Charge> charge = approval.map(Approval::charge);
        boolean ownCharge = approval.filter(found -> found.entry().status() == LedgerState.Status.SUCCEEDED)
                .isPresent();
        RecheckView.Status open =
                recheck.contradiction() == null ? RecheckView.Status.WAITING : RecheckView.Status.CONTRADICTED;
        return new RecheckView(
                recheck.orderId(),
                new AttemptId(recheck.orderId(), recheck.attempt()).tossOrderId(),
                recheck.nextAt() == null ? RecheckView.Status.DONE : open,
                recheck.since(),
                recheck.nextAt(),
                of(recheck.contradiction()),
                of(recheck.accepted()),
                charge.map(Charge::paymentKey).orElse(null),
                charge.map(Charge::amount).orElse(null),
                ownCharge && recheck.missingCharge() > 0);
    }

    private static RecheckView.@Nullable Contradiction of(Recheck.@Nullable Contradiction lack) {
        return lack == null
                ? null
                : new RecheckView.Contradiction(Enums.as(RecheckView.Kind.class, lack.kind()), lack.amount());
    }
}
