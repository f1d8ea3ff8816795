package dev.hanbeon.payment.money;

import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.gateway.GatewayTransaction;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.toss.ForeignAmount;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * Money that moved. It is written by the commit that settles its charge or refund. Only a charge that was booked without
 * Toss's word on its currency or tax-free part is ever corrected.
 *
 * @param currency null for won; in any other, {@code amount} is in the hundredths of a {@link ForeignAmount}
 * @param taxFreeAmount Toss's figure
 * @param orderTaxFreeAmount the order's figure, on the order's own charge and only if Toss has another
 * @param transactionKey Toss's; absent if it was paid another way, or if a charge was first seen after a cancel
 * @param recordedAt orders the day's list, so that an entry which is found late never lands behind a reader's cursor
 * @param date the day in Korea, by which Toss lists transactions
 * @param orphan whether it belongs to a charge on a failed attempt
 */
public record MoneyEntry(
        String orderId,
        Kind kind,
        int attempt,
        @Nullable String refundId,
        @Nullable String currency,
        long amount,
        long taxFreeAmount,
        @Nullable Long orderTaxFreeAmount,
        @Nullable String transactionKey,
        Instant at,
        Instant recordedAt,
        LocalDate date,
        @Nullable String method,
        @Nullable String receiptUrl,
        boolean orphan)
        implements Stored {
    public static final RowType<MoneyEntry> TYPE = new RowType<>("money", 2, MoneyEntry.class);
    /** The work list's kind; its status is the date. */
    public static final String WORK = "money";

    public static final ZoneOffset KOREA = ZoneOffset.ofHours(9);

    public enum Kind {
        CHARGE,
        REFUND
    }

    public static MoneyEntry charge(
            String orderId, Charge charge, long taxFreeAmount, TransactionDetails trace, boolean orphan, Instant now) {
        return of(
                orderId,
                Kind.CHARGE,
                charge.attempt(),
                null,
                charge.currency(),
                charge.amount(),
                taxFreeAmount,
                trace,
                orphan,
                now);
    }

    public static MoneyEntry refund(Refund refund, long amount, long taxFreeAmount, TransactionDetails trace, Instant now) {
        return of(
                refund.orderId(),
                Kind.REFUND,
                refund.charge().attempt(),
                refund.refundId(),
                trace.currency() == null ? refund.charge().currency() : trace.currency(),
                amount,
                taxFreeAmount,
                trace,
                refund.isOrphan(),
                now);
    }

    /** Keyed by Toss's own key, so that each cancel is recorded once, whoever sees it and however often. */
    public static Key keyOfCancel(String orderId, String transactionKey) {
        return PaymentKeys.of(orderId, "money#refund#" + transactionKey);
    }

    /** For a refund that was paid another way. */
    public static Key keyOfPayout(String orderId, String refundId) {
        return PaymentKeys.of(orderId, "money#payout#" + refundId);
    }

    public static Key keyOfCharge(String orderId, int attempt) {
        return PaymentKeys.ofAttempt(orderId, "money#charge", attempt);
    }

    /** The order's own charge, with the tax-free part that Toss shows for it. */
    public MoneyEntry taxedAs(GatewayPayment shown) {
        long ours = orderTaxFreeAmount == null ? taxFreeAmount : orderTaxFreeAmount;
        long theirs = shown.taxFreeOr(taxFreeAmount);
        return corrected(currency, amount, theirs, theirs == ours ? null : Long.valueOf(ours), orphan);
    }

    /** A charge that was booked as won, and that Toss shows in another currency. */
    public MoneyEntry inCurrencyOf(Charge foreign) {
        return corrected(foreign.currency(), foreign.amount(), 0, null, true);
    }

    public long won() {
        return currency == null ? amount : 0;
    }

    public @Nullable ForeignAmount foreignAmount() {
        return ForeignAmount.of(currency, amount);
    }

    public boolean isListedAs(GatewayTransaction row) {
        return row.isFor(currency, amount);
    }

    /** The owner list that finds an entry by Toss's key. */
    public static String byTransactionKey(String transactionKey) {
        return "transactionKey#" + Keys.digest(transactionKey);
    }

    public boolean wasPaidAnotherWay() {
        return kind == Kind.REFUND && transactionKey == null;
    }

    @Override
    public RowType<?> rowType() {
        return TYPE;
    }

    @Override
    public Key key() {
        if (kind == Kind.CHARGE) {
            return keyOfCharge(orderId, attempt);
        }
        return transactionKey == null
                ? keyOfPayout(orderId, String.valueOf(refundId))
                : keyOfCancel(orderId, transactionKey);
    }

    @Override
    public @Nullable Owner owner() {
        return transactionKey == null || transactionKey.equals(GatewayPayment.UNLISTED)
                ? null
                : new Owner(byTransactionKey(transactionKey), recordedAt);
    }

    @Override
    public Work work() {
        return new Work(WORK, date.toString(), recordedAt);
    }

    private MoneyEntry corrected(
            @Nullable String newCurrency, long newAmount, long taxFree, @Nullable Long orderTaxFree, boolean isOrphan) {
        return new MoneyEntry(
                orderId,
                kind,
                attempt,
                refundId,
                newCurrency,
                newAmount,
                taxFree,
                orderTaxFree,
                transactionKey,
                at,
                recordedAt,
                date,
                method,
                receiptUrl,
                isOrphan);
    }

    private static MoneyEntry of(
            String orderId,
            Kind kind,
            int attempt,
            @Nullable String refundId,
            @Nullable String currency,
            long amount,
            long taxFree,
            TransactionDetails trace,
            boolean orphan,
            Instant now) {
        return new MoneyEntry(
                orderId,
                kind,
                attempt,
                refundId,
                currency,
                amount,
                currency == null ? taxFree : 0,
                null,
                trace.transactionKey(),
                trace.at(),
                now,
                KoreanDay.of(trace.at()),
                trace.method(),
                trace.receiptUrl(),
                orphan);
    }
}
