package dev.hanbeon.showcase.shop;

import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.order.OrderView;
import dev.hanbeon.showcase.shop.faults.Controls;
import dev.hanbeon.showcase.shop.faults.Watch;
import dev.hanbeon.web.Templates;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Renders a page with the panel beside it. */
record Pages(HanbeonClient admin, @Nullable Controls controls, boolean takesDeposits) {
    /** The panel watches the visitor's latest order. */
    void render(ShopVisit visit, String name, Map<String, ?> parameters) {
        List<OrderView> latest = visit.buyer().calls().orders().page(1, null).items();
        render(visit, name, parameters, latest.isEmpty() ? null : latest.get(0).orderId());
    }

    void render(ShopVisit visit, String name, Map<String, ?> parameters, @Nullable String watchedOrderId) {
        Watch watch = controls == null || watchedOrderId == null ? null : watch(watchedOrderId);
        Map<String, Object> all = new HashMap<>(parameters);
        all.put("frame", new Frame(visit.words(), visit.buyer().token(), takesDeposits, controls, watch));
        Templates.render(visit.http(), "shop/" + name + ".jte", all);
    }

    Watch watch(String orderId) {
        return Watch.of(orderId, admin, requireControls().toss().books());
    }

    Controls requireControls() {
        if (controls == null) {
            throw new Refused(404, "noSimulator");
        }
        return controls;
    }
}
