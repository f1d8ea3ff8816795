package dev.hanbeon.payment.lifecycle;

import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.settings.Settings;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One confirmed attempt in the approval ledger. It holds the real payment key from before Toss is first called.
 *
 * @param account from when Toss has shown a virtual account that we wait for
 */
@RecordBuilder
public record Approval(
        Charge charge, LedgerState entry, @Nullable VirtualAccount account) implements ApprovalBuilder.With {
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

    /** A virtual account is on the lists of unknown outcomes only while Toss leaves it in doubt, and ages from then. */
    Work work() {
        if (account == null || entry.isSettled()) {
            return entry.work(LEDGER);
        }
        Instant inDoubtSince = account.inDoubtSince();
        return inDoubtSince == null
                ? new Work(LEDGER, VirtualAccount.WAITING, entry.since())
                : new Work(LEDGER, LedgerState.Status.UNRESOLVED.name(), inDoubtSince);
    }

    /** The holder lets go. An account is never handed to an operator, because it could still be paid into. */
    Approval watching(VirtualAccount watched, @Nullable String error, Instant now, Settings settings) {
        VirtualAccount next = error == null ? watched.withInDoubtSince(null) : watched.inDoubt(now);
        Instant nextAt = next.nextLookup(entry.since(), now, settings);
        return new Approval(charge, entry.withLastError(error).unresolvedUntil(nextAt), next);
    }

    /** Brings the next lookup forward. Whoever holds it now may have asked too early, and meets the flag on letting go. */
    Approval hinted(VirtualAccount changed, Instant at) {
        Instant planned = entry.nextAt();
        boolean sooner = entry.status() == LedgerState.Status.UNRESOLVED && (planned == null || at.isBefore(planned));
        return new Approval(charge, sooner ? entry.withNextAt(at) : entry, changed.withHinted(true));
    }

    /** See {@link VirtualAccount#wasClosedEmpty}. */
    public boolean wasClosedEmpty(GatewayPayment shown) {
        return account != null && account.wasClosedEmpty(shown);
    }
}
