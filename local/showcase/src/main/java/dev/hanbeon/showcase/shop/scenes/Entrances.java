package dev.hanbeon.showcase.shop.scenes;

import dev.hanbeon.showcase.demo.Surprise;
import dev.hanbeon.showcase.shop.faults.Link;
import java.util.List;

/** Three entrances meet one fence. */
final class Entrances extends OrderScene {
    Entrances(Stage stage) {
        super(stage);
    }

    @Override
    public List<Step> steps() {
        return List.of(
                new Step("cross", this::chargeACancelledOrder),
                new Step("stock", () -> enter(Link.STOCK_REQUEST)),
                new Step("order", () -> enter(Link.ORDER_REQUEST)),
                new Step("payment", () -> enter(Link.CANCELLATION)),
                new Step("refund", this::refund));
    }

    private void chargeACancelledOrder() {
        order();
        Link.ENTRANCES.forEach(this::hold);
        hold(Link.DISPATCH);
        cancel();
        confirm().expect(200);
        Surprise.unless(held().size() == Link.ENTRANCES.size(), "all three entrances are held");
    }

    private void enter(Link entrance) {
        release(entrance);
        expectOneRefundRow();
    }

    private void refund() {
        release(Link.DISPATCH);
        Surprise.unless(isResolved(watch()), "the compensation is resolved");
        expectRefundedOnce();
    }
}
