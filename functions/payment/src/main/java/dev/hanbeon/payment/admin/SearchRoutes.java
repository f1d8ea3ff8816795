package dev.hanbeon.payment.admin;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.api.payment.PaymentHitView;
import dev.hanbeon.payment.approval.ApprovalViews;
import dev.hanbeon.payment.approval.Confirm;
import dev.hanbeon.payment.checkout.PaymentViews;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.FailedAttempt;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.operator.Closing;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.IndexEntry;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds an order from what Toss's console shows. */
public final class SearchRoutes {

    private SearchRoutes() {}

    public static Response search(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        Optional<String> paymentKey = request.query("paymentKey", Confirm.PAYMENT_KEY);
        Optional<String> tossOrderId = request.query("tossOrderId", AttemptId.TOSS_ORDER_ID);
        Optional<String> transactionKey = request.query("transactionKey", Closing.TRANSACTION_KEY);
        if (Stream.of(paymentKey, tossOrderId, transactionKey)
                        .filter(Optional::isPresent)
                        .count()
                != 1) {
            throw Problem.invalid("paymentKey", "or tossOrderId or transactionKey is required, and only one of them");
        }
        Page<AttemptId> attempts = paymentKey
                .map(key -> confirmedWith(ports, key, paging))
                .or(() -> transactionKey.map(key -> bookedUnder(ports, key, paging)))
                .orElseGet(() -> new Page<>(
                        tossOrderId.flatMap(AttemptId::parse).stream().toList(), null));
        return Response.ok(ports.transact(tx -> new Page<>(
                attempts.items().stream()
                        .distinct()
                        .flatMap(attempt -> hit(tx, attempt).stream())
                        .toList(),
                attempts.next())));
    }

    /** There can be several, if an operator has mistyped a key. */
    private static Page<AttemptId> bookedUnder(Ports ports, String transactionKey, Paging paging) {
        return ports.rows()
                .owned(MoneyEntry.TYPE, paging.oldestFirst(MoneyEntry.byTransactionKey(transactionKey)))
                .map(entry -> new AttemptId(entry.orderId(), entry.attempt()));
    }

    /** There can be several: a buyer can send any key with a confirm, and that attempt then fails. */
    private static Page<AttemptId> confirmedWith(Ports ports, String paymentKey, Paging paging) {
        Page<Key> keys = ports.store()
                .query(Index.OWNER, paging.oldestFirst(PaymentKeys.byPaymentKey(paymentKey)))
                .map(IndexEntry::key);
        Map<Key, Row> rows =
                ports.store().getAll(keys.items().stream().distinct().toList());
        List<AttemptId> attempts = new ArrayList<>();
        for (Key key : keys.items()) {
            Row row = requireNonNull(rows.get(key));
            Approval approval = row.type().equals(Payment.TYPE.name())
                    ? Payment.TYPE.decode(row).confirmed()
                    : FailedAttempt.TYPE.decode(row).approval();
            if (approval.charge().paymentKey().equals(paymentKey)) {
                attempts.add(new AttemptId(
                        PaymentKeys.orderIdOf(key), approval.charge().attempt()));
            }
        }
        return new Page<>(attempts.stream().distinct().toList(), keys.next());
    }

    private static Optional<PaymentHitView> hit(Tx tx, AttemptId attempt) {
        return Payment.find(tx, attempt.orderId())
                .filter(payment -> payment.terms() != null
                        && attempt.number() <= payment.terms().attemptsOpened())
                .map(payment -> new PaymentHitView(
                        payment.orderId(),
                        attempt.tossOrderId(),
                        payment.agreed().buyerId(),
                        PaymentViews.statusOf(payment),
                        payment.agreed().amount(),
                        payment.refunds().refunded(),
                        ApprovalViews.find(tx, attempt).orElse(null)));
    }
}
