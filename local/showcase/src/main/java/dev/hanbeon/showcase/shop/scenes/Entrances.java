package dev.hanbeon.showcase.shop.scenes;

import dev.hanbeon.showcase.shop.faults.EventLink;
import dev.hanbeon.showcase.story.Surprise;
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
                new Step("stock", () -> enter(EventLink.STOCK_REQUEST)),
                new Step("order", () -> enter(EventLink.ORDER_REQUEST)),
                new Step("payment", () -> enter(EventLink.CANCELLATION)),
                new Step("refund", this::refund));
    }

    private void chargeACancelledOrder() {
        order();
        EventLink.ENTRANCES.forEach(this::hold);
        hold(EventLink.DISPATCH);
        cancel();
        confirm().expect(200);
        Surprise.unless(held().size() == EventLink.ENTRANCES.size(), "all three entrances are held");
    }

    private void enter(EventLink entrance) {
        release(entrance);
        expectOneRefundRow();
    }

    private void refund() {
        release(EventLink.DISPATCH);
        Surprise.unless(isResolved(watch()), "the compensation is resolved");
        expectRefundedOnce();
    }
}
