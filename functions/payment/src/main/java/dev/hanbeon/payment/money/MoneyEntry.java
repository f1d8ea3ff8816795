package dev.hanbeon.payment.money;

import dev.hanbeon.contracts.api.payment.ForeignAmount;
import dev.hanbeon.contracts.api.payment.MoneyEntryView;
import dev.hanbeon.contracts.api.payment.PaymentMethod;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.payment.gateway.CurrencyUnits;
import dev.hanbeon.payment.gateway.GatewayRefund;
import dev.hanbeon.payment.gateway.GatewayTransaction;
import dev.hanbeon.payment.gateway.PaidWith;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Rows;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Money that moved. It is written by the commit that settles its charge or refund. Only what was booked without
 * Toss's word on its currency, tax-free part or method is ever corrected, and a refund that Toss took back comes to 0.
 *
 * @param currency null for won; in any other, {@code amount} is in {@link CurrencyUnits}
 * @param taxFreeAmount Toss's figure
 * @param orderTaxFreeAmount the order's figure, on the order's own charge and only if Toss has another
 * @param transactionKey Toss's; absent if it was paid another way, or if a charge was first seen after a refund
 * @param recordedAt orders the day's list, so that an entry which is found late never lands behind a reader's cursor
 * @param date the day in Korea, by which Toss lists transactions
 * @param method Toss's word for it
 * @param orphan whether it belongs to a charge on a failed attempt
 * @param transit set while the buyer lacks the refund of a deposit that Toss has accepted
 */
@RecordBuilder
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
        @Nullable String easyPayProvider,
        @Nullable String receiptUrl,
        @Nullable String cashReceiptUrl,
        boolean orphan,
        @Nullable Transit transit)
        implements Stored, MoneyEntryBuilder.With {
    public static final RowType<MoneyEntry> TYPE = RowType.declare("money", 4, MoneyEntry.class);
    /** The work list's kind; its status is the date. */
    public static final String WORK = "money";

    public static final ZoneOffset KOREA = ZoneOffset.ofHours(9);

    private static final Pattern HTTPS = Pattern.compile("(?i)https://[a-z0-9][^\\s\\p{Cntrl}\"<>\\\\]*");
    private static final String REFUND_PREFIX = "money#refund#";

    public enum Transit {
        UNDER_WAY,
        RETURNED
    }

    public enum Kind {
        CHARGE,
        REFUND;

        public MoneyEntryView.Kind view() {
            return Enums.as(MoneyEntryView.Kind.class, this);
        }
    }

    public static MoneyEntry charge(
            String orderId,
            Charge charge,
            long taxFreeAmount,
            TransactionDetails details,
            boolean orphan,
            Instant now) {
        return moved(orderId, charge.currency(), taxFreeAmount, details, now)
                .kind(Kind.CHARGE)
                .attempt(charge.attempt())
                .amount(charge.amount())
                .orphan(orphan)
                .build();
    }

    public static MoneyEntry refund(
            String orderId,
            Charge of,
            String refundId,
            long amount,
            long taxFreeAmount,
            TransactionDetails details,
            Instant now) {
        return moved(
                        orderId,
                        details.currency() == null ? of.currency() : details.currency(),
                        taxFreeAmount,
                        details,
                        now)
                .kind(Kind.REFUND)
                .attempt(of.attempt())
                .refundId(refundId)
                .amount(amount)
                .build();
    }

    /** Keyed by Toss's own key, so that each refund is recorded once, whoever sees it and however often. */
    public static Key keyOfRefund(String orderId, String transactionKey) {
        return PaymentKeys.of(orderId, REFUND_PREFIX + transactionKey);
    }

    public static List<MoneyEntry> refundsThroughToss(Rows rows, String orderId) {
        return rows.all(TYPE, PaymentKeys.rowsOf(orderId).startingWith(REFUND_PREFIX));
    }

    /** For a refund that was paid another way. */
    public static Key keyOfPaidAnotherWay(String orderId, String refundId) {
        return PaymentKeys.of(orderId, "money#payout#" + refundId);
    }

    /** What stands for the key of a charge's unlisted refunds. The first of an order's charges to need one has the bare word. */
    public static String unlistedKey(Tx tx, String orderId, int attempt) {
        boolean taken = tx.get(TYPE, keyOfRefund(orderId, GatewayRefund.UNLISTED))
                .filter(entry -> entry.attempt != attempt)
                .isPresent();
        return taken ? GatewayRefund.UNLISTED + "-" + attempt : GatewayRefund.UNLISTED;
    }

    public static Key keyOfCharge(String orderId, int attempt) {
        return PaymentKeys.ofAttempt(orderId, "money#charge", attempt);
    }

    public static Optional<MoneyEntry> findCharge(Tx tx, String orderId, int attempt) {
        return tx.get(TYPE, keyOfCharge(orderId, attempt));
    }

    /** A charge, with the tax-free part that Toss has for it. An orphan pays for nothing, so no order has another. */
    public MoneyEntry taxedAs(long theirs) {
        long ours = orderTaxFreeAmount == null ? taxFreeAmount : orderTaxFreeAmount;
        return with(
                b -> b.taxFreeAmount(theirs).orderTaxFreeAmount(orphan || theirs == ours ? null : Long.valueOf(ours)));
    }

    /** Money that was booked as won, and that Toss shows in another currency. */
    public MoneyEntry inCurrency(@Nullable String foreign, long units) {
        return with(b -> b.currency(foreign)
                .amount(units)
                .taxFreeAmount(0)
                .orderTaxFreeAmount(null)
                .orphan(true));
    }

    /** With what it did not know of its method and receipts, as when an operator booked it. */
    public MoneyEntry completedBy(PaidWith shown) {
        return with(b -> b.method(method == null ? shown.methodName() : method)
                .easyPayProvider(easyPayProvider == null ? shown.easyPayProvider() : easyPayProvider)
                .receiptUrl(receiptUrl == null ? shown.receiptUrl() : receiptUrl)
                .cashReceiptUrl(cashReceiptUrl == null ? shown.cashReceiptUrl() : cashReceiptUrl));
    }

    /** Null if only an operator has reported this money. */
    public @Nullable PaymentMethod paymentMethod() {
        return method == null ? null : PaymentMethod.named(method);
    }

    public long won() {
        return currency == null ? amount : 0;
    }

    public @Nullable ForeignAmount foreignAmount() {
        return CurrencyUnits.asForeign(currency, amount);
    }

    public boolean isListedAs(GatewayTransaction row) {
        return row.isFor(currency, amount);
    }

    /** The owner list that finds an entry by Toss's key. */
    public static String byTransactionKey(String transactionKey) {
        return "transactionKey#" + Keys.digest(transactionKey);
    }

    public boolean wasTakenBack() {
        return transit == Transit.RETURNED;
    }

    public boolean wasPaidAnotherWay() {
        return kind == Kind.REFUND && transactionKey == null;
    }

    public MoneyEntryView view() {
        return new MoneyEntryView(
                orderId,
                kind.view(),
                attempt,
                new AttemptId(orderId, attempt).tossOrderId(),
                refundId,
                won(),
                taxFreeAmount,
                transactionKey,
                at,
                recordedAt,
                date,
                paymentMethod(),
                method,
                easyPayProvider,
                ifHttps(receiptUrl),
                ifHttps(cashReceiptUrl),
                orphan,
                foreignAmount(),
                orderTaxFreeAmount,
                transit == null ? null : Enums.as(MoneyEntryView.Transit.class, transit));
    }

    @Override
    public Key key() {
        if (kind == Kind.CHARGE) {
            return keyOfCharge(orderId, attempt);
        }
        return transactionKey == null
                ? keyOfPaidAnotherWay(orderId, String.valueOf(refundId))
                : keyOfRefund(orderId, transactionKey);
    }

    @Override
    public @Nullable Owner owner() {
        return transactionKey == null || GatewayRefund.standsForUnlisted(transactionKey)
                ? null
                : new Owner(byTransactionKey(transactionKey), recordedAt);
    }

    @Override
    public Work work() {
        return new Work(WORK, date.toString(), recordedAt);
    }

    private static MoneyEntryBuilder moved(
            String orderId, @Nullable String currency, long taxFree, TransactionDetails details, Instant now) {
        return MoneyEntryBuilder.builder()
                .orderId(orderId)
                .currency(currency)
                .taxFreeAmount(currency == null ? taxFree : 0)
                .transactionKey(details.transactionKey())
                .at(details.at())
                .recordedAt(now)
                .date(KoreanDay.of(details.at()))
                .method(details.paidWith().methodName())
                .easyPayProvider(details.paidWith().easyPayProvider())
                .receiptUrl(details.paidWith().receiptUrl())
                .cashReceiptUrl(details.paidWith().cashReceiptUrl());
    }

    /** Pages make links of these addresses, and another scheme could run a script there. */
    public static @Nullable String ifHttps(@Nullable String url) {
        return url != null && HTTPS.matcher(url).matches() ? url : null;
    }
}
