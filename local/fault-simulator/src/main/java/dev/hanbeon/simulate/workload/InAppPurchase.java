package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulators.stores.SimulatedStore;
import dev.hanbeon.simulators.stores.StorePurchase;
import dev.hanbeon.simulators.stores.StoreWebhook;
import dev.hanbeon.simulators.stores.WalletSecret;
import java.time.Duration;
import java.util.List;

/** One purchase's life: at its store, in the app's calls and in the store's webhooks. */
final class InAppPurchase {
    private static final Fault NO_TOKEN = Fault.habit("app passes no account token", 0.6, 1);
    private static final Fault NEW_PRODUCT = Fault.habit("member buys a product that has no price yet", 0.4, 0.8);
    private static final Fault SANDBOX = Fault.habit("tester buys in the sandbox", 0.3, 0.8);
    private static final Fault PENDING = Fault.habit("purchase is pending", 0.5, 0.8);
    private static final Fault APP_DIES = Fault.habit("app dies before its call", 0.6, 0.8);
    private static final Fault APP_REPEATS = Fault.habit("app repeats its call", 0.6, 1);
    private static final Fault WRONG_PRODUCT = Fault.habit("app names the wrong product", 0.4, 0.8);
    private static final Fault MADE_UP = Fault.habit("app makes up a receipt", 0.2, 0.6);
    private static final Fault SHARED = Fault.habit("another member presents the receipt", 0.6, 1);
    private static final Fault REFUNDED = Fault.habit("store refunds a purchase", 0.8, 1);
    private static final Fault WEBHOOK_LOST = Fault.habit("store's webhook lost", 0.6, 1);
    private static final Fault WEBHOOK_LATE = Fault.habit("store's webhook late", 0.5, 1);
    private static final Fault WEBHOOK_REPEATED = Fault.habit("store's webhook repeated", 0.5, 0.8);
    static final List<Fault> HABITS = List.of(
            NO_TOKEN,
            NEW_PRODUCT,
            SANDBOX,
            PENDING,
            APP_DIES,
            APP_REPEATS,
            WRONG_PRODUCT,
            MADE_UP,
            SHARED,
            REFUNDED,
            WEBHOOK_LOST,
            WEBHOOK_LATE,
            WEBHOOK_REPEATED);

    private static final Duration A_MOMENT = Duration.ofMillis(600);
    private static final Duration A_WHILE = Duration.ofMinutes(10);
    private static final int APP_TRIES = 3;
    private static final int PUSH_TRIES = 5;

    private final Member member;
    private final World world;
    private final Dice dice;
    private final boolean atGoogle;
    private final SimulatedStore store;
    private final String product;
    private final boolean pending;
    private final boolean hasToken;
    private String receipt;

    InAppPurchase(Member member, Dice dice, String accountToken) {
        this.member = member;
        this.world = member.world();
        this.dice = dice;
        atGoogle = dice.chance(0.6);
        store = atGoogle ? world.stores().google() : world.stores().apple();
        product = happens(NEW_PRODUCT) ? PointsDesk.NEW_PRODUCT : dice.pick(PointsDesk.PRODUCTS);
        pending = happens(PENDING);
        hasToken = !happens(NO_TOKEN);
        receipt = store.purchase(
                WalletSecret.BUNDLE,
                product,
                dice.between(1, 3),
                hasToken ? accountToken : null,
                pending,
                happens(SANDBOX));
    }

    void play() {
        if (pending && !isPaidInTheEnd()) {
            return;
        }
        announce(store.purchased(receipt));
        tellTheShop();
        if (happens(REFUNDED)) {
            for (int moves = dice.between(1, 3); moves > 0; moves--) {
                pause();
                refundOrReverse();
            }
        }
    }

    /** Apple gives the app nothing to present until the purchase is paid. */
    private boolean isPaidInTheEnd() {
        world.stores().moved(store.lookUp(receipt));
        if (atGoogle) {
            tellTheShop();
        }
        pause();
        if (atGoogle && dice.chance(0.3)) {
            announce(world.stores().google().cancelled(receipt));
            return false;
        }
        StoreWebhook unused = store.purchased(receipt);
        receipt = store.currentReceipt(receipt);
        return true;
    }

    /** Half are short enough to race the calls that came before, and half let the wallet come to rest. */
    private void pause() {
        world.scheduler().sleep(dice.chance(0.5) ? dice.upTo(A_WHILE) : dice.seconds(5, 240));
    }

    private void refundOrReverse() {
        StorePurchase sale = store.lookUp(receipt);
        int left = sale.parts() - sale.refundedParts();
        if (!atGoogle && sale.refundedParts() > 0 && (left == 0 || dice.chance(0.6))) {
            announce(store.reversed(receipt));
        } else if (left > 0) {
            announce(store.refundedInPart(receipt, dice.chance(0.4) ? left : dice.between(1, Math.max(1, left - 1))));
        }
    }

    private void tellTheShop() {
        // Only a purchase that has no token, and that nobody presents, is left for an operator to assign.
        if (!hasToken && dice.chance(0.35)) {
            return;
        }
        if (!happens(APP_DIES)) {
            present(member.name(), product, receipt, A_MOMENT);
            if (happens(APP_REPEATS)) {
                present(member.name(), product, receipt, dice.pick(List.of(A_MOMENT, A_WHILE)));
            }
        }
        if (happens(SHARED)) {
            List<String> others = member.everyone().stream()
                    .filter(name -> !name.equals(member.name()))
                    .toList();
            String other = others.isEmpty() ? "stranger" : dice.pick(others);
            present(other, product, receipt, dice.pick(List.of(A_MOMENT, A_WHILE)));
        }
        if (happens(WRONG_PRODUCT)) {
            present(dice.pick(member.everyone()), "coins-other", receipt, A_MOMENT);
        }
        if (happens(MADE_UP)) {
            present(member.name(), product, "made-up-" + dice.between(1, 2), A_MOMENT);
        }
    }

    private void present(String who, String productId, String shown, Duration within) {
        SimulatedCaller app = new SimulatedCaller(world, who);
        ObjectNode form = Json.object()
                .put("platform", platform())
                .put("productId", productId)
                .put("receipt", shown);
        app.later(dice.upTo(within), APP_TRIES, () -> app.post("/v1/wallet/charges", form));
    }

    private void announce(StoreWebhook webhook) {
        world.stores().moved(store.lookUp(receipt));
        if (happens(WEBHOOK_LOST)) {
            return;
        }
        deliver(webhook, dice.upTo(happens(WEBHOOK_LATE) ? A_WHILE : A_MOMENT));
        if (happens(WEBHOOK_REPEATED)) {
            deliver(webhook, dice.upTo(dice.pick(List.of(A_MOMENT, A_WHILE))));
        }
    }

    /** Apple's first retry is an hour away, and its sandbox makes none, so there one failure loses the webhook. */
    private void deliver(StoreWebhook webhook, Duration delay) {
        SimulatedCaller sender = new SimulatedCaller(world, platform());
        sender.later(
                delay,
                atGoogle ? PUSH_TRIES : 1,
                () -> sender.deliver("/webhooks/" + platform(), store.resend(webhook)));
    }

    private String platform() {
        return atGoogle ? "google" : "apple";
    }

    private boolean happens(Fault habit) {
        return member.faults().strikes(habit, dice, member.name());
    }
}
