package dev.hanbeon.payment.refund;

import dev.hanbeon.contracts.events.OrderWaitNoted;
import dev.hanbeon.contracts.events.PaymentRefundWaiting;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.payment.account.RefundAccount;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.lifecycle.GoneOrder;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What Order and Inventory have to know of an order's refunds that take days: that their age is no cause for alarm,
 * and whether the buyer must give an account.
 *
 * @param sequence raised by every announced change, so that Order can put announcements in order
 * @param slow the open refunds that have had to wait
 * @param needingAccount those of them that wait for an account now
 * @param lastAsked the latest request to the buyer, which stands while a refund needs an account
 * @param fromConsole see {@link PaymentRefundWaiting}
 * @param reminder set until Order has noted this sequence
 */
@RecordBuilder
public record WaitNotice(
        String orderId,
        long sequence,
        List<String> slow,
        List<String> needingAccount,
        PaymentRefundWaiting.@Nullable AccountNeeded lastAsked,
        long fromConsole,
        @Nullable Reminder reminder)
        implements Stored, WaitNoticeBuilder.With {
    public static final RowType<WaitNotice> TYPE = RowType.declare("wait-notice", 1, WaitNotice.class);

    static WaitNotice of(Tx tx, String orderId) {
        return tx.get(TYPE, keyOf(orderId)).orElse(new WaitNotice(orderId, 0, List.of(), List.of(), null, 0, null));
    }

    /** Announces what has changed for a refund of a deposit. Its end is news only if Order has to act on that. */
    static void follow(RefundLedger ledger, Refund refund) {
        Tx tx = ledger.tx();
        WaitNotice old = of(tx, refund.orderId());
        String refundId = refund.refundId();
        boolean needs = refund.entry().status() == LedgerState.Status.NEEDS_ACCOUNT;
        WaitNotice next =
                old.with(b -> b.slow(holding(old.slow, refundId, !refund.entry().isSettled()))
                        .needingAccount(holding(old.needingAccount, refundId, needs))
                        .fromConsole(refund.isOrphan() ? old.fromConsole : fromConsole(ledger, refund)));
        if (needs && old.needingAccount.isEmpty()) {
            next = next.withLastAsked(new PaymentRefundWaiting.AccountNeeded(
                    old.lastAsked == null ? 1 : old.lastAsked.request() + 1,
                    refund.charge().inWon(ledger.owed(refund).amount()),
                    RefundAccount.of(tx, refund.orderId()).refusal()));
        }
        if (next.slow.size() > old.slow.size()
                || next.needingAccount.isEmpty() != old.needingAccount.isEmpty()
                || next.fromConsole != old.fromConsole) {
            next.with(b -> b.sequence(old.sequence + 1).reminder(Reminder.askedAt(tx.now())))
                    .announce(tx);
        } else if (!next.equals(old)) {
            tx.put(next);
        }
    }

    /** For whoever asks again for a refund that is open. */
    static void repeat(Tx tx, Refund refund) {
        WaitNotice notice = of(tx, refund.orderId());
        if (notice.slow.contains(refund.refundId())) {
            tx.emit(notice.announcement());
        }
    }

    /** After a restore, either side may have lost the last announcement. Returns whether Order has heard this one. */
    static boolean agreeWith(Tx tx, String orderId, long heard) {
        WaitNotice notice = of(tx, orderId);
        if (heard != notice.sequence) {
            notice.with(b -> b.sequence(Math.max(notice.sequence, heard + 1)).reminder(Reminder.askedAt(tx.now())))
                    .announce(tx);
        }
        return heard == notice.sequence;
    }

    public static void onNoted(Ports ports, OrderWaitNoted noted) {
        ports.update(tx -> tx.get(TYPE, keyOf(noted.orderId()))
                .filter(notice -> notice.sequence == noted.sequence())
                .ifPresent(notice -> tx.put(notice.withReminder(null))));
    }

    public static void onDue(Tx tx, String orderId) {
        WaitNotice notice = of(tx, orderId);
        if (notice.reminder != null && notice.reminder.isDue(tx.now())) {
            notice.withReminder(GoneOrder.remindingAgain(tx, orderId, notice.reminder))
                    .announce(tx);
        }
    }

    public static Key keyOf(String orderId) {
        return PaymentKeys.of(orderId, "wait-notice");
    }

    @Override
    public Key key() {
        return keyOf(orderId);
    }

    @Override
    public @Nullable Due due() {
        return reminder == null ? null : new Due(RefundAccount.TIMER, reminder.at());
    }

    private void announce(Tx tx) {
        tx.put(this);
        tx.emit(announcement());
    }

    private PaymentRefundWaiting announcement() {
        return new PaymentRefundWaiting(
                orderId, sequence, slow, needingAccount.isEmpty() ? null : lastAsked, fromConsole);
    }

    /** Order ships by this sum, so it must not come from transfers that were read before the notice last changed. */
    private static long fromConsole(RefundLedger ledger, Refund refund) {
        Optional<Transfers> transfers = Transfers.find(ledger.tx(), refund);
        transfers.map(Transfers::key).ifPresent(ledger.tx()::guard);
        return transfers.stream()
                .flatMap(row -> row.open().stream())
                .filter(one -> ledger.find(one.refundId()).orElseThrow().origin() == RefundOrigin.CONSOLE)
                .mapToLong(one -> one.made().amount())
                .sum();
    }

    private static List<String> holding(List<String> ids, String id, boolean holds) {
        return Stream.concat(ids.stream(), Stream.of(id))
                .distinct()
                .filter(one -> holds || !one.equals(id))
                .toList();
    }
}
