package dev.hanbeon.showcase.shop.faults;

import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.stack.Services;
import java.util.Comparator;
import java.util.List;

/** One kind of event on its way to one service. */
public record Link(String event, String service) {
    public static final List<Link> ALL = Services.ALL.stream()
            .<Link>mapMulti((service, links) -> service.functions().forEach(function -> {
                if (function.trigger() instanceof Trigger.OnEvent<?> consumer) {
                    links.accept(new Link(consumer.type().name(), service.name()));
                }
            }))
            .sorted(Comparator.comparing(Link::toString))
            .toList();

    public static final Link CANCELLATION = new Link("order.cancelled", "payment");
    public static final Link ORDER_REQUEST = new Link("order.compensation.requested", "payment");
    public static final Link STOCK_REQUEST = new Link("stock.compensation.requested", "payment");
    public static final Link DISPATCH = new Link("refund.requested", "payment");
    public static final Link RESULT = new Link("payment.refunded", "order");

    /** The three ways in which Payment learns that it owes a whole refund. */
    public static final List<Link> ENTRANCES = List.of(CANCELLATION, ORDER_REQUEST, STOCK_REQUEST);

    @Override
    public String toString() {
        return event + " → " + service;
    }
}
