package dev.hanbeon.payment.account;

import dev.hanbeon.contracts.api.payment.RefundAccountView;
import dev.hanbeon.payment.gateway.BankAccount;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.platform.erasure.MaskedName;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The bank account for the refunds of an order's deposits. No other row holds it. The row outlives the account, so
 * that one which was refused or erased is not taken from Toss again.
 *
 * @param serial counts the accounts given, so that a refusal is held only against the one that was sent
 * @param givenByBuyer how many of them came through {@code /v1}
 * @param attempt the latest when it was given; what Toss shows for that one is not taken again
 * @param account null once it is refused or erased
 * @param masked null once it is erased
 * @param refusal why it cannot be used
 * @param reviewAt when it is next asked whether anything still needs it
 */
@RecordBuilder
public record RefundAccount(
        String orderId,
        int serial,
        int givenByBuyer,
        int attempt,
        @Nullable BankAccount account,
        @Nullable BankAccount masked,
        @Nullable String refusal,
        Instant givenAt,
        @Nullable Instant reviewAt)
        implements Stored, RefundAccountBuilder.With {
    public static final RowType<RefundAccount> TYPE = RowType.declare("refund-account", 1, RefundAccount.class);

    /** The kind in the due index of this row, and of the others that the refund of a deposit keeps. */
    public static final String TIMER = "deposit-refund";

    /** How long it is kept for a refund that nobody has asked for. */
    private static final Duration KEPT = Duration.ofDays(30);

    private static final Duration BETWEEN_REVIEWS = Duration.ofDays(3);
    private static final int MOST_DIGITS_SHOWN = 4;

    /** The row of an order that has had no account is not stored. */
    public static RefundAccount of(Tx tx, String orderId) {
        return tx.get(TYPE, keyOf(orderId))
                .orElse(new RefundAccount(orderId, 0, 0, 0, null, null, null, tx.now(), null));
    }

    public static void erase(Tx tx, String orderId) {
        tx.get(TYPE, keyOf(orderId))
                .filter(row -> row.masked != null)
                .ifPresent(row -> tx.put(
                        row.with(b -> b.account(null).masked(null).refusal(null).reviewAt(null))));
        // Settles the race with an account that is given meanwhile.
        tx.guard(keyOf(orderId));
    }

    public static void eraseUnlessAwaited(Tx tx, Payment payment) {
        if (payment.refunds().queue().isEmpty()) {
            erase(tx, payment.orderId());
        }
    }

    public static void onReviewDue(Tx tx, String orderId) {
        RefundAccount row = of(tx, orderId);
        if (row.reviewAt == null || tx.now().isBefore(row.reviewAt)) {
            return;
        }
        Payment payment = Payment.find(tx, orderId).orElseThrow();
        Instant limit = row.givenAt.plus(KEPT);
        Instant next = tx.now().plus(BETWEEN_REVIEWS);
        if (!payment.refunds().queue().isEmpty()) {
            tx.put(row.withReviewAt(next));
        } else if (mayYetBeRefunded(payment) && tx.now().isBefore(limit)) {
            tx.put(row.withReviewAt(next.isBefore(limit) ? next : limit));
        } else {
            erase(tx, orderId);
        }
    }

    public static boolean mayYetBeRefunded(Payment payment) {
        return !Set.of(Payment.Status.REFUNDED, Payment.Status.FAILED, Payment.Status.CLOSED)
                .contains(payment.status());
    }

    public RefundAccount replacedBy(BankAccount given, boolean byBuyer, int latestAttempt, Instant now) {
        int hidden = Math.max(
                given.number().length() - MOST_DIGITS_SHOWN, given.number().length() * 2 / 3);
        BankAccount shown = new BankAccount(
                given.bank(), "*".repeat(hidden) + given.number().substring(hidden), MaskedName.of(given.holderName()));
        return new RefundAccount(
                orderId,
                serial + 1,
                givenByBuyer + (byBuyer ? 1 : 0),
                latestAttempt,
                given,
                shown,
                null,
                now,
                now.plus(BETWEEN_REVIEWS));
    }

    /** Only its masked form stays, for the buyer to see what was wrong. */
    public RefundAccount refused(String code) {
        return with(b -> b.account(null).refusal(code));
    }

    public @Nullable RefundAccountView view() {
        return masked == null
                ? null
                : new RefundAccountView(
                        masked.bank(),
                        masked.number(),
                        masked.holderName(),
                        account == null ? RefundAccountView.Status.REFUSED : RefundAccountView.Status.ON_FILE,
                        refusal,
                        givenAt);
    }

    public static Key keyOf(String orderId) {
        return PaymentKeys.of(orderId, "refund-account");
    }

    @Override
    public Key key() {
        return keyOf(orderId);
    }

    @Override
    public @Nullable Due due() {
        return reviewAt == null ? null : new Due(TIMER, reviewAt);
    }
}
