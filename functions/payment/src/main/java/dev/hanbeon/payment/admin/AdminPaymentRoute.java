package dev.hanbeon.payment.admin;

import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.events.PaymentFailed;
import dev.hanbeon.payment.checkout.PaymentView;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.lifecycle.FailedAttempt;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.Terms;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.payment.recheck.ChargeDispute;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.platform.store.Row;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that Payment knows of one order. The first fields are those of the buyer's view.
 *
 * @param tossTaxFreeAmount what Toss has as the charge's tax-free part, only if that is not the order's figure
 * @param disputedAmount what is booked as charged and not shown by Toss, only while there is such money
 * @param rechecks those that are open
 */
public record AdminPaymentRoute(
        String orderId,
        Payment.Status status,
        long amount,
        long refundedAmount,
        @Nullable Instant payBy,
        @Nullable Instant approvedAt,
        @Nullable String method,
        @Nullable String receiptUrl,
        @Nullable String buyerId,
        long taxFreeAmount,
        @Nullable Long tossTaxFreeAmount,
        @Nullable Long disputedAmount,
        long balance,
        int attemptsOpened,
        int declines,
        PaymentFailed.@Nullable Reason ending,
        LedgerViews.@Nullable ApprovalView approval,
        List<LedgerViews.ApprovalView> attempts,
        List<LedgerViews.RefundView> refunds,
        List<RecheckView> rechecks,
        List<MoneyView> money,
        List<AdminAction> actions) {

    public static Response show(Ports ports, Request request) {
        return Response.ok(load(ports, request.orderId()));
    }

    static AdminPaymentRoute load(Ports ports, String orderId) {
        List<Row> rows = new ArrayList<>();
        String next = null;
        do {
            Page<Row> page = ports.store()
                    .query(Range.of(PaymentKeys.partition(orderId), Range.MAX_LIMIT)
                            .resume(next));
            rows.addAll(page.items());
            next = page.next();
        } while (next != null);
        Payment payment = all(rows, Payment.TYPE).findFirst().orElseThrow(() -> Problem.notFound("payment"));
        List<LedgerViews.ApprovalView> attempts = Stream.concat(
                        all(rows, FailedAttempt.TYPE).map(LedgerViews::of),
                        payment.holdsApproval() ? Stream.of(LedgerViews.of(payment)) : Stream.empty())
                .sorted(Comparator.comparing(LedgerViews.ApprovalView::generation))
                .toList();
        Terms terms = payment.terms();
        PaymentView view = terms == null
                ? new PaymentView(orderId, payment.status(), 0, 0, null, null, null, null, null, false)
                : ports.transact(tx -> PaymentView.load(tx, payment));
        return new AdminPaymentRoute(
                orderId,
                view.status(),
                view.amount(),
                view.refundedAmount(),
                view.payBy(),
                view.approvedAt(),
                view.method(),
                view.receiptUrl(),
                terms == null ? null : terms.buyerId(),
                terms == null ? 0 : terms.taxFreeAmount(),
                all(rows, MoneyEntry.TYPE)
                        .filter(entry -> entry.orderTaxFreeAmount() != null)
                        .map(MoneyEntry::taxFreeAmount)
                        .findFirst()
                        .orElse(null),
                all(rows, ChargeDispute.TYPE)
                        .map(ChargeDispute::missingAmount)
                        .filter(missing -> missing > 0)
                        .findFirst()
                        .orElse(null),
                payment.balance(),
                terms == null ? 0 : terms.attemptsOpened(),
                payment.declines(),
                payment.ending(),
                attempts.isEmpty() ? null : attempts.get(attempts.size() - 1),
                attempts,
                all(rows, Refund.TYPE)
                        .map(refund -> LedgerViews.of(payment, refund))
                        .sorted(Comparator.comparing(LedgerViews.RefundView::since))
                        .toList(),
                ports.transact(tx -> all(rows, Recheck.TYPE)
                        .filter(recheck -> recheck.nextAt() != null)
                        .map(recheck -> RecheckView.load(tx, recheck))
                        .toList()),
                all(rows, MoneyEntry.TYPE)
                        .sorted(Comparator.comparing(MoneyEntry::at))
                        .map(MoneyView::of)
                        .toList(),
                all(rows, AdminAction.TYPE).toList());
    }

    private static <T extends Stored> Stream<T> all(List<Row> rows, RowType<T> type) {
        return rows.stream().filter(row -> row.type().equals(type.name())).map(type::decode);
    }
}
