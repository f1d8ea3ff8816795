package dev.hanbeon.order.api;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.order.compensation.Compensation;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.order.lifecycle.TrackingReference;
import dev.hanbeon.order.recipient.Masking;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Log;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.store.Index;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.platform.store.Row;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads orders, singly and in pages. */
public final class OrderQueries {
    /** A page ends early past this much stored text, so that the largest orders still fit in Lambda's 6 MB reply. */
    private static final int MAX_PAGE_CHARS = 750_000;

    private static final Text TIME =
            Text.matching("[1-8]\\d{3}-.{1,40}", "an RFC 3339 time, with any '+' percent-encoded");

    private OrderQueries() {}

    public static Response one(Ports ports, Request request) {
        return Response.ok(view(ports, request, find(ports, request)));
    }

    public static Response ofBuyer(Ports ports, Request request) {
        Range range = Paging.of(request).newestFirst(Order.listOf(request.buyerId()));
        return reply(ports, request, ports.rows().owned(Order.TYPE, range), order -> placeIn(Index.OWNER, order));
    }

    public static Response search(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        if (request.filtersOnlyBy("buyerId")) {
            return ofBuyer(ports, request);
        }
        if (request.filtersOnlyBy("merchantOrderId")) {
            return ofMerchantOrder(ports, request, paging);
        }
        if (request.filtersOnlyBy("trackingNumber")) {
            return ofTrackingNumber(ports, request, paging);
        }
        return reply(ports, request, byStatus(ports, request, paging), order -> placeIn(Index.WORK, order));
    }

    /** The one list with whole recipients. It has a route of its own, which a shop can deny to a role, and is logged. */
    public static Response forWarehouse(Ports ports, Request request) {
        Page<Order> page = fitting(byStatus(ports, request, Paging.of(request)), order -> placeIn(Index.WORK, order));
        ports.log()
                .write(
                        Log.Level.INFO,
                        request.principal() + " read " + page.items().size() + " orders with their recipients",
                        null,
                        null);
        return Response.ok(page.map(order -> view(ports, request, order)));
    }

    private static Page<Order> byStatus(Ports ports, Request request, Paging paging) {
        String from = stamp(request, "createdFrom");
        String before = stamp(request, "createdBefore");
        List<String> statuses = request.query("status", Order.Status.class)
                .map(Stream::of)
                .orElseGet(() -> Stream.of(Order.Status.values()))
                .map(Order.Status::name)
                .toList();
        // A sort key is longer than its time, so the inclusive upper bound leaves that instant out.
        Range within = new Range(Order.KIND, from, before, false, paging.limit()).resume(paging.next());
        return ports.rows().work(Order.TYPE, Order.KIND, statuses, within);
    }

    private static @Nullable String stamp(Request request, String name) {
        try {
            return request.query(name, TIME)
                    .map(time -> Keys.stamp(OffsetDateTime.parse(time).toInstant()))
                    .orElse(null);
        } catch (DateTimeParseException e) {
            throw Problem.invalid(name, "must be " + TIME.description());
        }
    }

    static Order find(Ports ports, Request request) {
        return visible(request, ports.rows().get(Order.TYPE, Order.keyOf(request.orderId())));
    }

    /** Another buyer's order is answered exactly like one that does not exist. */
    static Order visible(Request request, Optional<Order> found) {
        return found.filter(order -> request.maySee(order.purchase().buyerId()))
                .orElseThrow(() -> Problem.notFound("order"));
    }

    /** An {@code AdminOrderView} for an operator, and an {@code OrderView} for a buyer, with the whole recipient. */
    static Record view(Ports ports, Request request, Order order) {
        if (!request.isAdmin()) {
            return OrderViews.forBuyer(order).withRecipient(order.recipient());
        }
        Compensation compensation = order.isChargedAndCancelled()
                ? ports.rows()
                        .get(Compensation.TYPE, Compensation.keyOf(order.orderId()))
                        .orElse(null)
                : null;
        return OrderViews.forOperator(order, compensation).withRecipient(order.recipient());
    }

    private static Response ofMerchantOrder(Ports ports, Request request, Paging paging) {
        String merchantOrderId =
                request.query("merchantOrderId", MerchantReference.ID).orElseThrow();
        Page<MerchantReference> references = ports.rows()
                .query(MerchantReference.TYPE, paging.oldestFirst(MerchantReference.partitionOf(merchantOrderId)));
        Map<String, String> sortKeys = references.items().stream()
                .collect(Collectors.toMap(
                        MerchantReference::orderId, reference -> reference.key().sk()));
        Page<Order> orders = load(ports, references.map(MerchantReference::orderId));
        return reply(ports, request, orders, order -> requireNonNull(sortKeys.get(order.orderId())));
    }

    private static Response ofTrackingNumber(Ports ports, Request request, Paging paging) {
        String number = request.query("trackingNumber", OrderActions.TRACKING).orElseThrow();
        Range range = paging.oldestFirst(TrackingReference.partitionOf(number));
        Page<Order> found =
                load(ports, ports.rows().query(TrackingReference.TYPE, range).map(TrackingReference::orderId));
        List<Order> current = found.items().stream()
                .filter(order -> TrackingReference.isOn(order, number))
                .toList();
        return reply(
                ports,
                request,
                new Page<>(current, found.next()),
                order -> TrackingReference.of(order, number).key().sk());
    }

    private static Page<Order> load(Ports ports, Page<String> orderIds) {
        Page<Key> keys = orderIds.map(Order::keyOf);
        Map<Key, Row> rows = ports.store().getAll(keys.items());
        return keys.map(key -> Order.TYPE.decode(requireNonNull(rows.get(key))));
    }

    private static Response reply(Ports ports, Request request, Page<Order> page, Function<Order, String> sortKey) {
        return Response.ok(fitting(page, sortKey).map(order -> view(ports, request, masked(order))));
    }

    private static Order masked(Order order) {
        return order.recipient() == null ? order : order.withRecipient(Masking.of(order.recipient()));
    }

    private static Page<Order> fitting(Page<Order> page, Function<Order, String> sortKey) {
        int fitting = 0;
        for (long chars = 0; fitting < page.items().size() && chars < MAX_PAGE_CHARS; fitting++) {
            chars += Json.write(page.items().get(fitting)).length();
        }
        return fitting < page.items().size() ? Page.cut(page.items(), fitting, sortKey) : page;
    }

    private static String placeIn(Index index, Order order) {
        return requireNonNull(RowType.encode(order, 1).placeIn(index)).sort();
    }
}
