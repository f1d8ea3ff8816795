package dev.hanbeon.order.api;

import dev.hanbeon.order.lifecycle.PartialRefunds;
import dev.hanbeon.order.refund.OrderRefund;
import dev.hanbeon.order.refund.RefundRequest;
import dev.hanbeon.order.refund.Share;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.ReturnedItem;
import dev.hanbeon.order.refund.OrderCharge;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.order.pricing.Limits;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Idempotency;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Range;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An order's refunds, for operators. */
public final class OrderRefundRoutes {
    record RefundView(
            String orderId,
            String refundId,
            RefundOrigin origin,
            OrderRefund.Status status,
            long amount,
            long taxFreeAmount,
            @Nullable Long requestedAmount,
            List<ReturnedItem> items,
            boolean restockPending,
            @Nullable String failureCode,
            @Nullable Audit by,
            Instant createdAt,
            @Nullable Instant succeededAt,
            @Nullable Instant dueAt) {}

    /** @param cancelsOrder whether the order is cancelled once this refund, and any under way, has been paid */
    record QuoteView(
            long amount,
            long taxFreeAmount,
            long itemsAmount,
            List<Units> items,
            boolean cancelsOrder,
            long refundableAmount,
            long refundableTaxFreeAmount,
            int returnedQuantity) {}

    record Units(int line, String sku, int quantity) {}

    private record Signed(RefundRequest wanted, Audit by) {}

    private OrderRefundRoutes() {}

    public static Response create(Ports ports, Request request) {
        Idempotency.requireKey(request);
        Key key = Order.keyOf(request.orderId());
        Signed signed = request.body(body -> {
            Audit by = Audit.withReason(request, body, ports.now());
            RefundRequest wanted = read(body);
            if (!wanted.items().isEmpty() && wanted.restock() == null) {
                throw body.invalid("restock", "is required with items: say whether they go back on sale");
            }
            return new Signed(wanted, by);
        });
        // The first try moves what the guards look at. A retry that has read them again is still the same request.
        return Idempotency.once(ports, request.without("expectedRefundable", "expectedReturned"), tx -> {
            Order order = tx.get(Order.TYPE, key).orElseThrow(() -> Problem.notFound("order"));
            return Response.json(
                    202,
                    view(PartialRefunds.accept(
                            tx, order, signed.wanted, signed.by, ports.ids().next())));
        });
    }

    /** Answers what {@link #create} would do with the same body, and writes nothing. */
    public static Response quote(Ports ports, Request request) {
        RefundRequest wanted = request.body(body -> {
            Audit.optional(request, body, ports.now());
            return read(body);
        });
        Order order = find(ports, request);
        OrderCharge charge = order.refundableCharge();
        RefundRequest.Quote quote = wanted.quote(order.purchase().bill(), charge);
        Share left = order.refundable();
        long amount = quote.share().amount();
        return Response.ok(new QuoteView(
                amount,
                quote.share().taxFreeAmount(),
                quote.itemsAmount(),
                quote.items().stream()
                        .map(item -> new Units(item.line(), item.sku(), item.quantity()))
                        .toList(),
                amount > 0 && amount == left.amount() && !order.status().hasShipped(),
                left.amount(),
                left.taxFreeAmount(),
                charge.totals().returnedQuantity()));
    }

    public static Response list(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        Order order = find(ports, request);
        Range range = Range.of(order.key().pk(), paging.limit())
                .startingWith(OrderRefund.PREFIX)
                .resume(paging.next());
        return Paging.reply(ports.rows().query(OrderRefund.TYPE, range).map(OrderRefundRoutes::view));
    }

    public static Response waiting(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        return Paging.reply(ports.rows()
                .work(OrderRefund.TYPE, OrderRefund.KIND, List.of(OrderRefund.OPEN), paging.limit(), paging.next())
                .map(OrderRefundRoutes::view));
    }

    private static Order find(Ports ports, Request request) {
        return ports.rows()
                .get(Order.TYPE, Order.keyOf(request.orderId()))
                .orElseThrow(() -> Problem.notFound("order"));
    }

    private static RefundRequest read(Fields body) {
        Set<Integer> lines = new HashSet<>();
        List<RefundRequest.Item> items = body.objects("items", 0, Limits.MAX_LINES, item -> {
            int line = (int) item.integer("line", 0, Integer.MAX_VALUE);
            if (!lines.add(line)) {
                throw item.invalid("line", "is listed twice");
            }
            return new RefundRequest.Item(line, (int) item.integer("quantity", 1, Integer.MAX_VALUE));
        });
        if (items.isEmpty() && !body.has("amount")) {
            throw body.invalid("amount", "is required without items");
        }
        Long amount = body.optionalInteger("amount", items.isEmpty() ? 1 : 0, Long.MAX_VALUE);
        return new RefundRequest(
                amount,
                body.optionalInteger("taxFreeAmount", 0, amount == null ? Limits.MAX_WON : amount),
                items,
                body.has("restock") ? body.flag("restock", false) : null,
                body.optionalInteger("expectedRefundable", 0, Limits.MAX_WON),
                body.optionalInteger("expectedReturned", 0, (long) Limits.MAX_LINES * Limits.MAX_QUANTITY));
    }

    private static RefundView view(OrderRefund refund) {
        OrderRefund.Accepted request = refund.request();
        Share share = Objects.requireNonNullElse(refund.paid(), refund.asked());
        Reminder reminder = refund.reminder();
        return new RefundView(
                refund.orderId(),
                refund.refundId(),
                refund.origin(),
                refund.status(),
                share.amount(),
                share.taxFreeAmount(),
                request == null ? null : request.share().amount(),
                refund.items(),
                refund.restockPending(),
                refund.failureCode(),
                request == null ? null : request.by(),
                refund.createdAt(),
                refund.succeededAt(),
                reminder == null ? null : reminder.at());
    }
}
