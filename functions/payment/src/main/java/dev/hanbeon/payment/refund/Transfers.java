package dev.hanbeon.payment.refund;

import dev.hanbeon.payment.account.RefundAccount;
import dev.hanbeon.payment.gateway.GatewayRefund;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.money.KoreanDay;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Rows;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The refunds of one deposit that Toss has accepted and the buyer does not have yet. Only a virtual account has this
 * row, so it also says that the charge's refunds need a bank account.
 *
 * @param doubtedUntil until then, Toss's word that a transfer has ended may be left over from an earlier one
 * @param tangled whether Toss's word of a failure may for good be about a transfer that is no longer here
 * @param daysToRunAgain the days of entries that were taken back, or turned out to pay twice
 * @param runAgainAt set while there are such days
 */
@RecordBuilder
public record Transfers(
        String orderId,
        int attempt,
        List<Transfer> open,
        @Nullable Instant doubtedUntil,
        boolean tangled,
        List<LocalDate> daysToRunAgain,
        @Nullable Instant runAgainAt)
        implements Stored, TransfersBuilder.With {
    public static final RowType<Transfers> TYPE = RowType.declare("transfers", 1, Transfers.class);

    /** Its kind in the work index, where it is while a transfer is open. No gauge reads that list. */
    private static final String KIND = "transfers";

    private static final String OPEN = "OPEN";
    private static final int MOST_READ = 500;

    /** Two business days and a weekend. A word that has not changed in that time is not a left-over one. */
    private static final Duration DOUBT = Duration.ofDays(4);

    /**
     * @param refundId of the ledger row that stands for it
     * @param sentTo the serial of its account; null if the account was chosen in Toss's console
     * @param bounced whether the bank turned it away while Toss goes on counting it as refunded
     */
    public record Transfer(
            String refundId, GatewayRefund made, @Nullable Integer sentTo, boolean bounced) {
        String key() {
            return made.transactionKey();
        }
    }

    static Transfers none(String orderId, int attempt) {
        return new Transfers(orderId, attempt, List.of(), null, false, List.of(), null);
    }

    public static Optional<Transfers> find(Tx tx, String orderId, int attempt) {
        return tx.get(TYPE, keyOf(orderId, attempt));
    }

    public static Optional<Transfers> find(Tx tx, Refund refund) {
        return find(tx, refund.orderId(), refund.charge().attempt());
    }

    /** The days of the entries that Toss could still take back, as far as the oldest deposits' refunds show them. */
    public static List<LocalDate> daysInTransit(Rows rows) {
        return rows.work(TYPE, KIND, List.of(OPEN), MOST_READ, null).items().stream()
                .flatMap(Transfers::acceptedAt)
                .map(KoreanDay::of)
                .distinct()
                .sorted()
                .toList();
    }

    public List<Transfer> of(Refund refund) {
        return open.stream()
                .filter(one -> one.refundId().equals(refund.refundId()))
                .toList();
    }

    List<Transfer> underWay() {
        return open.stream().filter(one -> !one.bounced()).toList();
    }

    Transfers plus(Transfer sent) {
        return withOpen(Stream.concat(open.stream(), Stream.of(sent)).toList());
    }

    Transfers without(Transfer ended) {
        return withOpen(
                open.stream().filter(one -> !one.key().equals(ended.key())).toList());
    }

    Transfers marking(List<Transfer> some, boolean bounced) {
        return withOpen(open.stream()
                .map(one -> some.contains(one) ? new Transfer(one.refundId(), one.made(), one.sentTo(), bounced) : one)
                .toList());
    }

    Transfers doubting(Instant now) {
        return withDoubtedUntil(now.plus(DOUBT));
    }

    boolean isDoubted(Instant now) {
        return doubtedUntil != null && now.isBefore(doubtedUntil);
    }

    Transfers runningAgain(LocalDate day, Instant now) {
        return withDaysToRunAgain(Stream.concat(daysToRunAgain.stream(), Stream.of(day))
                        .distinct()
                        .toList())
                .withRunAgainAt(now);
    }

    static Key keyOf(String orderId, int attempt) {
        return PaymentKeys.ofAttempt(orderId, "transfers", attempt);
    }

    @Override
    public Key key() {
        return keyOf(orderId, attempt);
    }

    @Override
    public @Nullable Due due() {
        return runAgainAt == null ? null : new Due(RefundAccount.TIMER, runAgainAt);
    }

    @Override
    public @Nullable Work work() {
        return acceptedAt()
                .min(Comparator.naturalOrder())
                .map(since -> new Work(KIND, OPEN, since))
                .orElse(null);
    }

    private Stream<Instant> acceptedAt() {
        return open.stream().flatMap(one -> Stream.ofNullable(one.made().at()));
    }
}
