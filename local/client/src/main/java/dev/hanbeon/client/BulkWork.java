package dev.hanbeon.client;

import dev.hanbeon.client.HandedOverRow.Standing;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.SignedRequest;
import dev.hanbeon.contracts.api.order.CancelRequest;
import dev.hanbeon.contracts.api.payment.AdminCashReceiptView;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.RefundView;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One call for each of many rows, a few at a time and at a capped rate. Outcomes are handed over in the rows' order. If a
 * method throws, it can be called again with the same rows.
 */
public record BulkWork(HanbeonClient client) {
    /** A rate with which refunds keep up, under the default {@code refundCallsPerSecond}. */
    public static final int CANCELS_PER_SECOND = 25;

    /** A row usually costs one or two calls to Toss. */
    public static final int RESUMES_PER_SECOND = 5;

    /** After this many rows of a kind on end without an answer, Toss is taken to be down still. */
    private static final int MAX_SILENCES = 10;

    /** Asking Toss again cannot clear these. */
    private static final List<String> RECEIPT_ERRORS_FOR_A_PERSON = List.of("PAID_ANOTHER_WAY", "LIST_DIFFERS");

    /** @param refusal null if the order is cancelled, now or before */
    public record CancelOutcome(String orderId, @Nullable ApiException refusal) {}

    /** An order that refuses stops no other. */
    public void cancel(List<String> orderIds, CancelRequest request, int perSecond, Consumer<CancelOutcome> outcomes) {
        Parallel.map(
                orderIds.stream(),
                Parallel.paced(perSecond, client.api()::pause, orderId -> tryToCancel(orderId, request)),
                outcomes);
    }

    /**
     * The approvals, refunds and cash receipts that wait for an operator, and that an answer from Toss could end. Each kind
     * has its newest first, so that old rows of which Toss never speaks do not look like an outage to {@link #resume}.
     */
    public List<HandedOverRow> handedOver() {
        return Stream.of(
                        client.payments().approvals(LedgerStatus.UNRESOLVED).stream()
                                .filter(ApprovalView::needsOperator)
                                .sorted(Comparator.comparing(ApprovalView::since)
                                        .reversed())
                                .map(HandedOverRow::of),
                        Stream.of(LedgerStatus.UNRESOLVED, LedgerStatus.IN_TRANSIT)
                                .flatMap(status -> client.refunds().list(status).stream())
                                .filter(RefundView::needsOperator)
                                .sorted(Comparator.comparing(RefundView::since).reversed())
                                .map(HandedOverRow::of),
                        client.cashReceipts().list(AdminCashReceiptView.Progress.NEEDS_OPERATOR).stream()
                                .filter(receipt ->
                                        !RECEIPT_ERRORS_FOR_A_PERSON.contains(String.valueOf(receipt.lastError())))
                                .sorted(Comparator.comparing(
                                        AdminCashReceiptView::since, Comparator.nullsLast(Comparator.reverseOrder())))
                                .map(HandedOverRow::of))
                .flatMap(Function.identity())
                .toList();
    }

    /**
     * Has each row looked up, which settles what Toss shows and sends a refund or receipt that it lacks. If Toss is still
     * down, the remaining approvals and refunds are handed back as they were.
     */
    public void resume(
            List<HandedOverRow> rows, SignedRequest request, int perSecond, Consumer<HandedOverRow> outcomes) {
        Map<HandedOverRow.Kind, Integer> silences = new ConcurrentHashMap<>();
        Function<HandedOverRow, HandedOverRow> paced =
                Parallel.paced(perSecond, client.api()::pause, row -> tryToResume(row, request));
        Parallel.map(
                rows.stream(),
                row -> {
                    if (silences.getOrDefault(row.kind(), 0) >= MAX_SILENCES) {
                        return row;
                    }
                    HandedOverRow after = paced.apply(row);
                    if (after.standing() == Standing.NO_ANSWER) {
                        silences.merge(row.kind(), 1, Integer::sum);
                    } else {
                        silences.remove(row.kind());
                    }
                    return after;
                },
                outcomes);
    }

    private HandedOverRow tryToResume(HandedOverRow row, SignedRequest request) {
        try {
            return switch (row.kind()) {
                case APPROVAL -> row.after(client.payments().lookUpApproval(row.id(), request));
                case REFUND -> row.after(client.refunds().lookUp(row.orderId(), row.id(), request));
                case CASH_RECEIPT -> row.after(client.cashReceipts().retry(row.orderId(), request));
            };
        } catch (ApiException e) {
            if (e.outcomeUnknown() || e.is(ErrorCode.LEDGER_CONFLICT)) {
                return row.standing(e.outcomeUnknown() ? Standing.NO_ANSWER : Standing.NEEDS_OPERATOR, row.code());
            }
            throw e;
        }
    }

    private CancelOutcome tryToCancel(String orderId, CancelRequest request) {
        try {
            client.orders().cancel(orderId, request);
            return new CancelOutcome(orderId, null);
        } catch (ApiException e) {
            if (e.is(ErrorCode.ORDER_NOT_CANCELLABLE)
                    || e.is(ErrorCode.CHANGED_MEANWHILE)
                    || e.is(ErrorCode.NOT_FOUND)) {
                return new CancelOutcome(orderId, e);
            }
            throw e;
        }
    }
}
