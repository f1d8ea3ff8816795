package dev.hanbeon.showcase.shop.faults;

import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.services.Services;
import java.util.Comparator;
import java.util.List;

/** One kind of event on its way to one service. */
public record EventLink(String event, String service) {
    public static final List<EventLink> ALL = Services.EVERYTHING.stream()
            .<EventLink>mapMulti((service, links) -> service.functions().forEach(function -> {
                if (function.trigger() instanceof Trigger.OnEvent<?> consumer) {
                    links.accept(new EventLink(consumer.type().name(), service.name()));
                }
            }))
            .sorted(Comparator.comparing(EventLink::toString))
            .toList();

    public static final EventLink CANCELLATION = new EventLink("order.cancelled", "payment");
    public static final EventLink ORDER_REQUEST = new EventLink("order.compensation.requested", "payment");
    public static final EventLink STOCK_REQUEST = new EventLink("stock.compensation.requested", "payment");
    public static final EventLink DISPATCH = new EventLink("refund.requested", "payment");
    public static final EventLink RESULT = new EventLink("payment.refunded", "order");

    /** The three ways in which Payment learns that it owes a whole refund. */
    public static final List<EventLink> ENTRANCES = List.of(CANCELLATION, ORDER_REQUEST, STOCK_REQUEST);

    @Override
    public String toString() {
        return event + " → " + service;
    }
}
