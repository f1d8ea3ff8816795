package dev.hanbeon.payment.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.PaymentFailed;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.rows.Announcing;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An order's money. Confirmation, expiry and cancellation all write this one row, so exactly one of them wins.
 *
 * <p>{@code PENDING → APPROVING → APPROVED → REFUNDED}. A failed attempt leads back to {@code PENDING}, or to
 * {@code FAILED} after the last decline allowed, or to {@code CLOSED} if the order was cancelled meanwhile. An
 * attempt with a {@link VirtualAccount} stays {@code APPROVING} while its deposit is waited for.
 *
 * @param terms absent if the payment was closed before Order's request arrived
 * @param ending why it is {@code FAILED} or {@code CLOSED}; while {@code APPROVING}, that the order was cancelled
 * @param approval the latest confirmed attempt
 * @param asked present if Order has asked for its expiry too early; see {@link #due}
 */
@RecordBuilder
public record Payment(
        String orderId,
        Status status,
        @Nullable Terms terms,
        int declines,
        PaymentFailed.@Nullable Reason ending,
        @Nullable Approval approval,
        ChargeRefunds refunds,
        @Nullable Boolean asked)
        implements Announcing, PaymentBuilder.With {
    public static final RowType<Payment> TYPE = RowType.declare("payment", 6, Payment.class);
    /** The due kind of a payment that waits for its buyer. */
    public static final String EXPIRY = "expiry";

    public enum Status {
        PENDING,
        APPROVING,
        APPROVED,
        REFUNDED,
        FAILED,
        CLOSED
    }

    public static Payment payable(OrderPayable order, String customerKey) {
        Terms terms = new Terms(
                order.buyerId(),
                order.orderName(),
                order.amount(),
                order.taxFreeAmount(),
                customerKey,
                order.payableAt(),
                order.payBy(),
                0,
                null);
        return new Payment(order.orderId(), Status.PENDING, terms, 0, null, null, ChargeRefunds.NONE, null);
    }

    /** Leaves a row for a late {@code order.payable} to meet. */
    public static Payment closedFromNothing(String orderId, PaymentFailed.Reason reason) {
        return new Payment(orderId, Status.CLOSED, null, 0, reason, null, ChargeRefunds.NONE, null);
    }

    public Payment attemptOpened(Instant now) {
        expect(Status.PENDING);
        return withTerms(agreed().attemptOpened(now));
    }

    /** Time closes only a payment that has no charge in flight or in doubt. */
    public Payment expiredIfLate(Instant now) {
        return status == Status.PENDING && !now.isBefore(agreed().payBy())
                ? ended(Status.CLOSED, PaymentFailed.Reason.EXPIRED)
                : this;
    }

    /** Order knows only the first deadline, and an attempt may have moved it. */
    public Payment expiryRequested(Instant now) {
        Payment payment = expiredIfLate(now);
        return payment.status == Status.PENDING ? withAsked(true) : payment;
    }

    public Payment orderCancelled() {
        return switch (status) {
            case PENDING -> ended(Status.CLOSED, PaymentFailed.Reason.CLOSED);
            case APPROVING -> withEnding(PaymentFailed.Reason.CLOSED);
            case APPROVED, REFUNDED, FAILED, CLOSED -> this;
        };
    }

    public Payment approving(int attempt, String paymentKey, String token, Instant now, Settings settings) {
        expect(Status.PENDING);
        LedgerState claim = LedgerState.requested(generation(), now).claimed(token, now, settings);
        Charge charge = new Charge(attempt, paymentKey, agreed().amount());
        return with(b -> b.status(Status.APPROVING).approval(new Approval(charge, claim, null)));
    }

    /** A restore has lost the confirm of a charge that Order has heard of. The reconciler looks it up, and books it. */
    public Payment approvalRecalled(Charge charge, Instant now) {
        LedgerState unknown = LedgerState.requested(generation() + 1, now).unresolvedUntil(now);
        return with(b -> b.status(Status.APPROVING)
                .terms(agreed().withAttemptsOpened(Math.max(agreed().attemptsOpened(), charge.attempt())))
                .ending(null)
                .approval(new Approval(charge, unknown, null)));
    }

    /** A reconciler takes over an approval that is adrift. */
    public Payment approvalClaimed(String token, Instant now, Settings settings) {
        Approval claimed =
                approvalBecoming(entry().claimed(token, now, settings)).confirmed();
        VirtualAccount account = claimed.account();
        return withApproval(account == null ? claimed : claimed.withAccount(account.asked(now)));
    }

    /** The holder has finished waiting for a call that can move money. */
    public Payment approvalCalled(Instant endedAt) {
        return approvalBecoming(entry().withLastCallAt(endedAt));
    }

    /** The holder lets go without knowing the outcome. */
    public Payment approvalUnresolved(String code, Instant now, Settings settings) {
        VirtualAccount account = openAccount().orElse(null);
        if (account != null) {
            return withApproval(confirmed().watching(account, code, now, settings));
        }
        return approvalBecoming(
                entry().withLastError(code).unresolved(now, confirmed().decisiveAt(settings), settings));
    }

    /**
     * The holder lets go of a virtual account that is unpaid, or whose deposit has yet to stand.
     *
     * @param error why it is still open although it was to be closed
     */
    public Payment accountShown(
            GatewayPayment shown, Instant sentAt, @Nullable String error, Instant now, Settings settings) {
        expect(Status.APPROVING);
        Terms extended = agreed().accountIssued(entry().since(), settings.depositWindow());
        Instant closeAt = ending == null ? requireNonNull(extended.depositBy()) : now;
        VirtualAccount account = openAccount()
                .orElseGet(() -> VirtualAccount.issued(requireNonNull(shown.account()), closeAt, sentAt))
                .shownAs(shown, sentAt, now);
        return with(b -> b.terms(extended).approval(confirmed().watching(account, error, now, settings)));
    }

    /** Something may have happened to its open account. */
    public Payment accountHinted(Instant now) {
        return openAccount()
                .map(account -> withApproval(confirmed().hinted(account, account.nextTurn(now))))
                .orElse(this);
    }

    /** The order is cancelled, so its open account is to be closed at once. */
    public Payment accountUnwanted(Instant now) {
        return openAccount()
                .filter(account -> !account.isToBeClosed(now))
                .map(account -> withApproval(confirmed().hinted(account.withCloseAt(now), now)))
                .orElse(this);
    }

    /** An operator takes the approval from any holder, to settle it. */
    public Payment approvalOverruled() {
        return approvalBecoming(entry().overruled());
    }

    public Payment charged() {
        return approvalBecoming(entry().settled(LedgerState.Status.SUCCEEDED))
                .with(b -> b.status(Status.APPROVED).ending(null));
    }

    public Payment attemptFailed(boolean declined, int maxDeclines) {
        Payment failed = approvalBecoming(entry().settled(LedgerState.Status.FAILED))
                .withDeclines(declined ? declines + 1 : declines);
        if (wasCancelledWhileApproving()) {
            return failed.withStatus(Status.CLOSED);
        }
        return declined && failed.declines >= maxDeclines
                ? failed.ended(Status.FAILED, PaymentFailed.Reason.DECLINED)
                : failed.withStatus(Status.PENDING);
    }

    public Payment refundsChanged(ChargeRefunds totals) {
        boolean emptied = status == Status.APPROVED && totals.refunded() >= agreed().amount();
        return with(b -> b.status(emptied ? Status.REFUNDED : status).refunds(totals));
    }

    /** Whether the buyer could open another attempt. */
    public boolean takesAttempt(Instant now) {
        return expiredIfLate(now).status() == Status.PENDING && agreed().attemptsOpened() < Terms.MAX_ATTEMPTS;
    }

    /** The virtual account that can still be paid into, or whose deposit is in its hold. */
    public Optional<VirtualAccount> openAccount() {
        return status == Status.APPROVING ? Optional.ofNullable(confirmed().account()) : Optional.empty();
    }

    /** Whether the order lives, and is to be paid by its open account. */
    public boolean awaitsDeposit() {
        return ending == null && openAccount().isPresent();
    }

    /** Whether this is its own account, closed with nothing in it after the bank took back the deposit that had counted. */
    public boolean wasClosedAfterAReversal(GatewayPayment shown) {
        VirtualAccount account = isCharged() ? confirmed().account() : null;
        return account != null
                && confirmed().charge().isNamedBy(orderId, shown)
                && account.reversals() > 0
                && account.deposit() == null
                && account.wasClosedEmpty(shown);
    }

    public boolean wasCancelledWhileApproving() {
        return status == Status.APPROVING && ending != null;
    }

    public boolean isCharged() {
        return status == Status.APPROVED || status == Status.REFUNDED;
    }

    /** Whether its latest attempt is in this row. A failed one has a row of its own. */
    public boolean holdsApproval() {
        return status == Status.APPROVING || isCharged();
    }

    /** What can still be refunded of the order's own charge. */
    public long balance() {
        return status == Status.APPROVED ? agreed().amount() - refunds.refunded() : 0;
    }

    /** What Toss can still refund. It knows nothing of payments by hand, and counts a recovered transfer as refunded. */
    public long balanceAtToss() {
        long recovered = Objects.requireNonNullElse(refunds.noted().recovered(), 0L);
        return Math.max(0, balance() + refunds.paidAnotherWay() - recovered);
    }

    /** The tax-free part of an attempt's charge: Toss's figure where it has shown another than the order's. */
    public long taxFreeCharged(int attempt) {
        return refunds.noted().taxFree().getOrDefault(attempt, agreed().taxFreeAmount());
    }

    /** By how much the refunds of the order's own charge exceed it. */
    public long overpaid() {
        return Math.max(0, refunds.refunded() - agreed().amount());
    }

    /** How much of a refund at Toss had been paid another way before. It is 0 for every other entry. */
    public long paidTwice(MoneyEntry entry) {
        String key = entry.transactionKey();
        if (entry.kind() != MoneyEntry.Kind.REFUND || key == null) {
            return 0;
        }
        if (entry.orphan() || !refunds.noted().paidTwice().isEmpty()) {
            return refunds.noted().paidTwice().getOrDefault(key, 0L);
        }
        // A row of format 1 does not say which refund took the total past the charge.
        long excess = Math.min(refunds.paidAnotherWay(), overpaid());
        return Math.max(0, Math.min(entry.amount(), excess));
    }

    /** The terms of a payment that is known to have been payable. */
    public Terms agreed() {
        return requireNonNull(terms, "terms");
    }

    /** The approval of a payment that is known to have been confirmed. */
    public Approval confirmed() {
        return requireNonNull(approval, "approval");
    }

    public static Optional<Payment> find(Tx tx, String orderId) {
        return tx.get(TYPE, keyOf(orderId));
    }

    public static Key keyOf(String orderId) {
        return PaymentKeys.of(orderId, "payment");
    }

    @Override
    public Key key() {
        return keyOf(orderId);
    }

    @Override
    public long generation() {
        return approval == null ? 0 : approval.entry().generation();
    }

    /** Order asks until it has one of these answers. It asks only hourly while a deposit is waited for. */
    @Override
    public @Nullable Event news() {
        return approval != null && approval.account() != null ? null : outcome().orElse(null);
    }

    /** Empty while it is open, and once it is refunded, which the refund's own row tells. */
    public Optional<Event> outcome() {
        return switch (status) {
            case APPROVED -> Optional.of(new PaymentCompleted(orderId, agreed().amount()));
            case FAILED, CLOSED -> Optional.of(new PaymentFailed(orderId, requireNonNull(ending)));
            case PENDING, APPROVING, REFUNDED -> Optional.empty();
        };
    }

    /** Until Order asks or an attempt fails, the order's own timer stands for the expiry, which saves two writes. */
    @Override
    public @Nullable Due due() {
        if (status == Status.PENDING) {
            return asked == null && approval == null ? null : new Due(EXPIRY, agreed().payBy());
        }
        Instant next = status == Status.APPROVING ? entry().nextAt() : null;
        return next == null ? null : new Due(Approval.LEDGER, next);
    }

    @Override
    public @Nullable Owner owner() {
        return holdsApproval() ? confirmed().owner() : null;
    }

    @Override
    public @Nullable Work work() {
        return holdsApproval() && !confirmed().isFirstClaim() ? confirmed().work() : null;
    }

    private LedgerState entry() {
        return confirmed().entry();
    }

    private Payment approvalBecoming(LedgerState next) {
        expect(Status.APPROVING);
        return withApproval(confirmed().withEntry(next));
    }

    private Payment ended(Status next, PaymentFailed.Reason reason) {
        return with(b -> b.status(next).ending(reason));
    }

    private void expect(Status expected) {
        if (status != expected) {
            throw new IllegalStateException("Payment " + orderId + " is " + status + ", not " + expected);
        }
    }
}
