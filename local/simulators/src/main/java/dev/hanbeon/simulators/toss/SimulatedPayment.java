package dev.hanbeon.simulators.toss;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A payment as the books hold it, whatever the quirks make the API show.
 *
 * @param currency in any but {@link #WON}, every amount of the payment and its cancels is in hundredths
 * @param approvalKey the transaction key of a confirm that passed; for a virtual account that is not yet a charge
 * @param account of a virtual account, once its due date is known
 */
public record SimulatedPayment(
        String paymentKey,
        String orderId,
        String orderName,
        String currency,
        long amount,
        long taxFreeAmount,
        Card card,
        boolean wholeOnly,
        Instant authenticatedAt,
        Status status,
        @Nullable String approvalKey,
        @Nullable Charge charge,
        List<Cancel> cancels,
        @Nullable String failureCode,
        @Nullable SimulatedAccount account) {
    public static final String WON = "KRW";

    public enum Status {
        IN_PROGRESS,
        WAITING_FOR_DEPOSIT,
        DONE,
        PARTIAL_CANCELED,
        CANCELED,
        ABORTED,
        EXPIRED
    }

    public enum CancelStatus {
        IN_PROGRESS,
        DONE,
        ABORTED,
        /** The buyer's bank turned the refund of a deposit away, and Toss still counts it as cancelled. */
        BOUNCED
    }

    public record Charge(String transactionKey, long amount, Instant at) {}

    public record Cancel(
            String transactionKey,
            long amount,
            long taxFreeAmount,
            String reason,
            Instant at,
            long balanceAfter,
            CancelStatus status,
            boolean fromConsole) {
        Cancel ended(CancelStatus end) {
            return new Cancel(transactionKey, amount, taxFreeAmount, reason, at, balanceAfter, end, fromConsole);
        }
    }

    /** What remains of the amount once some cancels are taken off. */
    record Balance(long total, long taxFree) {}

    public SimulatedPayment {
        cancels = List.copyOf(cancels);
    }

    public boolean isInWon() {
        return currency.equals(WON);
    }

    /** Whether it is a virtual account that has been paid into, so that its cancels go through a bank. */
    public boolean isDeposited() {
        return card.paysByDeposit() && charge != null;
    }

    public boolean isPartialCancelable() {
        return !wholeOnly;
    }

    /** How many decimals the API's amounts have. */
    static int decimalsOf(String currency) {
        return currency.equals(WON) ? 0 : 2;
    }

    /** One of its amounts as the API writes it. */
    BigDecimal decimal(long units) {
        return BigDecimal.valueOf(units, decimalsOf(currency));
    }

    /** Whether its buyer could pay into its virtual account at this time. */
    public boolean takesDeposit(Instant now) {
        return status == Status.WAITING_FOR_DEPOSIT && !hasLapsed(now);
    }

    public List<SimulatedAccount.Reversal> reversals() {
        return account == null ? List.of() : account.reversals();
    }

    boolean hasLapsed(Instant now) {
        return status == Status.WAITING_FOR_DEPOSIT && account != null && !now.isBefore(account.dueAt());
    }

    /** Money taken from the buyer. */
    public long charged() {
        return charge == null ? 0 : charge.amount();
    }

    /** Money given back. An unfinished cancel and the voiding of an unpaid account give none. */
    public long refunded() {
        return charge == null ? 0 : amount - balance(false).total();
    }

    /** Money that the shop still has. */
    public long kept() {
        return charged() - refunded();
    }

    Balance balance(boolean lessPending) {
        long total = amount;
        long taxFree = taxFreeAmount;
        for (Cancel cancel : cancels) {
            if (cancel.status() == CancelStatus.DONE || (lessPending && cancel.status() != CancelStatus.ABORTED)) {
                total -= cancel.amount();
                taxFree -= cancel.taxFreeAmount();
            }
        }
        return new Balance(total, taxFree);
    }

    /** Only one cancel of the whole amount gives CANCELED: partial ones that add up to it do not. */
    Status statusAfter(Cancel cancel) {
        return cancel.amount() == amount ? Status.CANCELED : Status.PARTIAL_CANCELED;
    }

    SimulatedPayment failed(Status end, String code) {
        return changed(end, approvalKey, charge, cancels, code);
    }

    SimulatedPayment awaitingDeposit(String transactionKey) {
        return changed(Status.WAITING_FOR_DEPOSIT, transactionKey, null, cancels, null);
    }

    SimulatedPayment paid(Charge paid) {
        return changed(Status.DONE, requireNonNullElse(approvalKey, paid.transactionKey()), paid, cancels, null);
    }

    SimulatedPayment outOfEscrow() {
        return new SimulatedPayment(
                paymentKey,
                orderId,
                orderName,
                currency,
                amount,
                taxFreeAmount,
                card,
                false,
                authenticatedAt,
                status,
                approvalKey,
                charge,
                cancels,
                failureCode,
                account);
    }

    SimulatedPayment withAccount(SimulatedAccount changed) {
        return new SimulatedPayment(
                paymentKey,
                orderId,
                orderName,
                currency,
                amount,
                taxFreeAmount,
                card,
                wholeOnly,
                authenticatedAt,
                status,
                approvalKey,
                charge,
                cancels,
                failureCode,
                changed);
    }

    /** Adds the cancel, or replaces an earlier state of it. */
    SimulatedPayment with(Cancel cancel) {
        List<Cancel> all = new ArrayList<>(cancels);
        all.replaceAll(old -> old.transactionKey().equals(cancel.transactionKey()) ? cancel : old);
        if (!all.contains(cancel)) {
            all.add(cancel);
        }
        Status next = cancel.status() == CancelStatus.DONE ? statusAfter(cancel) : status;
        if (isDeposited()) {
            next = all.stream()
                    .filter(standing -> standing.status() != CancelStatus.ABORTED)
                    .findFirst()
                    .map(this::statusAfter)
                    .orElse(Status.DONE);
        }
        return changed(next, approvalKey, charge, all, failureCode);
    }

    private SimulatedPayment changed(
            Status next, @Nullable String approval, @Nullable Charge paid, List<Cancel> all, @Nullable String failure) {
        return new SimulatedPayment(
                paymentKey,
                orderId,
                orderName,
                currency,
                amount,
                taxFreeAmount,
                card,
                wholeOnly,
                authenticatedAt,
                next,
                approval,
                paid,
                all,
                failure,
                account);
    }
}
