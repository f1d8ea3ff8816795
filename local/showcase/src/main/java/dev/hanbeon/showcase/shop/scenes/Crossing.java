package dev.hanbeon.showcase.shop.scenes;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.showcase.story.Surprise;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.TossFault;
import java.util.List;

/** A cancellation crosses a charge. */
final class Crossing extends OrderScene {
    Crossing(Stage stage) {
        super(stage);
    }

    @Override
    public List<Step> steps() {
        return List.of(
                new Step("pay", this::payWhileTossIsSlow),
                new Step("cancel", this::cancel),
                new Step("charge", this::letTossCharge),
                new Step("heal", this::heal));
    }

    private void payWhileTossIsSlow() {
        order();
        controls.toss().script(TossFault.held(Operation.CONFIRM).forOrders(requireNonNull(orderId())));
        confirm().expect(409);
    }

    private void letTossCharge() {
        controls.calls().loseWebhooks(true);
        controls.toss().releaseHeldCalls();
        controls.calls().loseWebhooks(false);
        Surprise.unless(watch().charges().size() == 1, "Toss charges the card, as it does for ten minutes");
    }

    private void heal() {
        moveClockUntil("the charge is refunded", OrderScene::isResolved);
        expectRefundedOnce();
    }
}
