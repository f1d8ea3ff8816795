package dev.hanbeon.payment.lifecycle;

import dev.hanbeon.payment.gateway.ChargeState;
import dev.hanbeon.payment.gateway.GatewayAccount;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.gateway.GatewayRefund;
import dev.hanbeon.payment.gateway.RefundsByBank;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.platform.settings.Settings;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The account that an attempt is to be paid into. Its approval stays open, and is looked up, until a deposit has stood
 * for the hold or the account can take none.
 *
 * @param lapsesAt the gateway's due date
 * @param closeAt our deadline, or when the order was cancelled
 * @param deposit the one that the last answer showed
 * @param reversals how many that we saw were gone at a later lookup
 * @param askedAt when the last lookup began
 * @param unpaidAt when the last lookup began that showed no deposit
 * @param hinted whether something has happened since the last lookup began
 * @param inDoubtSince since when the gateway has not answered, or has not closed the account
 * @param reopenedUntil set while a deposit that had counted is gone, and the account can take another
 */
@RecordBuilder
public record VirtualAccount(
        String bankCode,
        String accountNumber,
        @Nullable String secretDigest,
        @Nullable Instant lapsesAt,
        Instant closeAt,
        @Nullable Deposit deposit,
        int reversals,
        Instant askedAt,
        @Nullable Instant unpaidAt,
        boolean hinted,
        @Nullable Instant inDoubtSince,
        @Nullable Instant reopenedUntil)
        implements VirtualAccountBuilder.With {
    /** The work list of the approvals that merely wait. No gauge reads it. */
    public static final String WAITING = "WAITING_FOR_DEPOSIT";

    private static final Duration REFUND_STATUS_LAG = Duration.ofMinutes(15);

    /** @param seenAt the hold runs from here, since a deposit that follows a reversal may show the first one's time */
    public record Deposit(
            @Nullable String transactionKey, @Nullable Instant approvedAt, Instant seenAt) {
        boolean isShownIn(GatewayPayment shown) {
            return shown.wasCharged()
                    && Objects.equals(transactionKey, shown.chargeKey())
                    && Objects.equals(approvedAt, shown.approvedAt());
        }
    }

    static VirtualAccount issued(GatewayAccount shown, Instant closeAt, Instant askedAt) {
        return VirtualAccountBuilder.builder()
                .bankCode(shown.bankCode())
                .accountNumber(shown.accountNumber())
                .secretDigest(shown.secretDigest())
                .closeAt(closeAt)
                .askedAt(askedAt)
                .build();
    }

    VirtualAccount asked(Instant now) {
        return with(b -> b.askedAt(now).hinted(false));
    }

    public VirtualAccount shownAs(GatewayPayment shown, Instant sentAt, Instant now) {
        GatewayAccount account = Objects.requireNonNull(shown.account(), "account");
        VirtualAccount next = withLapsesAt(account.dueAt());
        if (!shown.wasCharged()) {
            return next.with(b -> b.deposit(null).unpaidAt(sentAt).reversals(reversals + (deposit == null ? 0 : 1)));
        }
        return deposit != null && deposit.isShownIn(shown)
                ? next
                : next.withDeposit(new Deposit(shown.chargeKey(), shown.approvedAt(), now));
    }

    /** For the account of a paid order. We do not close that one at our deadline, so the gateway's due date holds. */
    public VirtualAccount shownAfterCounting(GatewayPayment shown, Instant sentAt, Instant now, boolean inHold) {
        VirtualAccount next = shownAs(shown, sentAt, now);
        return next.withReopenedUntil(
                inHold || shown.awaitsDeposit() ? Objects.requireNonNullElse(next.lapsesAt, closeAt) : null);
    }

    VirtualAccount inDoubt(Instant now) {
        return inDoubtSince == null ? withInDoubtSince(now) : this;
    }

    /** Whether an answer to a lookup that was sent at this time shows the same deposit, a hold after it was first seen. */
    public boolean hasStood(GatewayPayment shown, Instant sentAt, Duration hold) {
        return hold.isZero()
                || (deposit != null
                        && deposit.isShownIn(shown)
                        && !sentAt.isBefore(deposit.seenAt().plus(hold)));
    }

    /** When the deposit that stands was made. The gateway's time is an earlier one's if we saw the account empty since. */
    public Instant depositedAt(Instant approvedAt, Settings settings) {
        boolean outdated = unpaidAt != null && unpaidAt.isAfter(approvedAt.plus(settings.margin()));
        return outdated && deposit != null ? deposit.seenAt() : approvedAt;
    }

    /**
     * Whether it was closed with nothing in it, although the gateway still shows the time of a deposit that the bank took
     * back. No refund is on its way, and either none is listed or we saw the account empty after that time.
     */
    public boolean wasClosedEmpty(GatewayPayment shown) {
        RefundsByBank refunds = shown.refundsByBank();
        return shown.state() == ChargeState.REVERSED
                && refunds != null
                && refunds.progress() == RefundsByBank.Progress.UNTOLD
                && (shown.refunds().stream().allMatch(GatewayRefund::isUnlisted) || wasSeenEmptySince(shown));
    }

    /**
     * Whether what looks closed and empty may be a deposit that has just been refunded whole, since the gateway's word on
     * a refund can lag. If we never saw the deposit gone, that word or a list of refunds is awaited for longer.
     */
    public boolean mayHideARefund(GatewayPayment shown, @Nullable Instant doubtedSince, Instant sentAt) {
        Duration patience = wasSeenEmptySince(shown) ? REFUND_STATUS_LAG : Duration.ofDays(1);
        return shown.wasCharged()
                && wasClosedEmpty(shown)
                && (doubtedSince == null || sentAt.isBefore(doubtedSince.plus(patience)));
    }

    private boolean wasSeenEmptySince(GatewayPayment shown) {
        Instant approvedAt = shown.approvedAt();
        return reversals > 0 && approvedAt != null && unpaidAt != null && unpaidAt.isAfter(approvedAt);
    }

    public boolean isToBeClosed(Instant now) {
        return !now.isBefore(closeAt);
    }

    /** What the buyer is told. */
    public Instant dueAt() {
        return lapsesAt != null && lapsesAt.isBefore(closeAt) ? lapsesAt : closeAt;
    }

    /** Lookups grow rarer with the account's age, but none is later than a time at which something can be decided. */
    Instant nextLookup(Instant issuedAt, Instant now, Settings settings) {
        if (hinted) {
            return nextTurn(now);
        }
        if (inDoubtSince == null && deposit != null) {
            return deposit.seenAt().plus(settings.depositHold());
        }
        if (inDoubtSince == null && isToBeClosed(now)) {
            return now;
        }
        Instant routine = now.plus(LedgerState.waitAfter(inDoubtSince == null ? issuedAt : inDoubtSince, now));
        return Stream.of(routine, closeAt, lapsesAt == null ? routine : lapsesAt.plus(settings.margin()))
                .filter(now::isBefore)
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    /** Anyone can send a hint, so hints get one lookup in a clock minute. */
    Instant nextTurn(Instant now) {
        return Collections.max(
                List.of(now, askedAt.truncatedTo(ChronoUnit.MINUTES).plusSeconds(60)));
    }
}
