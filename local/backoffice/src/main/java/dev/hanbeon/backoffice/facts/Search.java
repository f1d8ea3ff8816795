package dev.hanbeon.backoffice.facts;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.client.OrdersApi;
import dev.hanbeon.client.PagedList;
import dev.hanbeon.client.PaymentsApi;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.payment.PaymentHitView;
import dev.hanbeon.platform.http.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Finds orders by any of the ids that a buyer, the shop or Toss may quote. */
public final class Search {
    /** For each kind of id. A buyer's orders come newest first. */
    public static final int MAX_HITS = 1_000;

    private static final Text TRANSACTION_KEY = Text.matching("[!-~]{1,64}", "a transactionKey");
    private static final Text PAYMENT_KEY = Text.matching("[A-Za-z0-9_-][!-~]{0,199}", "a paymentKey");
    private static final Text TOSS_ORDER_ID = Text.matching("[A-Za-z0-9_=-]{1,64}", "a tossOrderId");

    /** @param matchedBy the kinds of id under which the order was found */
    public record Hit(@JsonUnwrapped AdminOrderView order, List<String> matchedBy) {}

    public record Hits(List<Hit> items, boolean more) {}

    private final String id;
    private final int maxHits;
    private final Map<String, Hit> hits = new LinkedHashMap<>();
    private boolean more;

    private Search(String id, int maxHits) {
        this.id = id;
        this.maxHits = maxHits;
    }

    public static Hits of(HanbeonClient client, String id, int maxHits) {
        Search search = new Search(id, maxHits);
        OrdersApi orders = client.orders();
        PaymentsApi payments = client.payments();
        if (Text.ORDER_ID.allows(id)) {
            // Order ids are made in lower case, and labels and phones print them in capitals.
            orders.find(id.toLowerCase(Locale.ROOT)).ifPresent(order -> search.add(order, "orderId"));
        }
        search.tryAs("merchantOrderId", Text.line(255), orders::withMerchantOrderId, order -> order);
        search.tryAs("buyerId", Text.BUYER_ID, orders::ofBuyer, order -> order);
        search.tryAs("trackingNumber", Text.line(100), orders::withTrackingNumber, order -> order);
        Function<PaymentHitView, AdminOrderView> orderOf = payment -> orders.get(payment.orderId());
        search.tryAs("transactionKey", TRANSACTION_KEY, payments::withTransactionKey, orderOf);
        search.tryAs("paymentKey", PAYMENT_KEY, payments::withPaymentKey, orderOf);
        search.tryAs("tossOrderId", TOSS_ORDER_ID, payments::withTossOrderId, orderOf);
        return new Hits(List.copyOf(search.hits.values()), search.more);
    }

    /** The API refuses an id of the wrong form, so it is asked only about one that could be of this kind. */
    private <T> void tryAs(
            String kind, Text form, Function<String, PagedList<T>> list, Function<T, AdminOrderView> orderOf) {
        if (form.allows(id)) {
            List<T> found = list.apply(id).stream().limit(maxHits + 1).toList();
            more |= found.size() > maxHits;
            found.stream().limit(maxHits).map(orderOf).forEach(order -> add(order, kind));
        }
    }

    private void add(AdminOrderView order, String kind) {
        hits.computeIfAbsent(order.orderId(), orderId -> new Hit(order, new ArrayList<>()))
                .matchedBy()
                .add(kind);
    }
}
