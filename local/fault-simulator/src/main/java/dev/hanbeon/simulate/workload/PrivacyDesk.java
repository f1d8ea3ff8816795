package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.faults.Injectors;
import java.time.Duration;
import java.util.List;

/** Has one buyer erased, often while they are still shopping, and clears away whatever the refusals name. */
final class PrivacyDesk implements Actor {

    private static final Fault LEAVES = Fault.habit("buyer asks to be erased", 0.2, 1);

    static final List<Fault> HABITS = List.of(LEAVES);

    private static final int TRIES = 8;

    private final World world;
    private final SimulatedCaller desk;
    private final Dice dice;
    private final boolean leaves;
    private final boolean hasWallet;
    private final String buyerId;
    private int pointsRequests;

    PrivacyDesk(World world, Injectors faults, boolean hasWallet) {
        this.world = world;
        this.desk = new SimulatedCaller(world, "privacy desk");
        this.dice = world.dice("privacy desk");
        this.leaves = faults.shapesRun(LEAVES);
        this.hasWallet = hasWallet;
        this.buyerId = "buyer-" + dice.between(1, Shopper.BUYERS);
    }

    @Override
    public void setUp() {
        if (leaves && hasWallet) {
            Shop.expect(movePoints("grants", 10));
        }
    }

    @Override
    public void start() {
        if (leaves) {
            world.scheduler()
                    .after(
                            dice.upTo(dice.pick(
                                    List.of(Duration.ofMinutes(1), Duration.ofMinutes(10), Duration.ofMinutes(20)))),
                            this::erase);
        }
    }

    private void erase() {
        // A buyer who has not ordered yet has nothing to erase.
        for (int waited = 0; waited < TRIES && !hasOrdered(); waited++) {
            world.scheduler().sleep(Duration.ofSeconds(30));
        }
        ObjectNode request = Json.object().put("buyerId", buyerId);
        for (int tried = 0; tried < TRIES; tried++) {
            ApiExchange reply = desk.post("/admin/erasures", request);
            world.scheduler().sleep(dice.upTo(Duration.ofMinutes(2)));
            if (reply.succeeded()) {
                reply = desk.get("/admin/erasures/" + reply.text("erasureId"));
            }
            if (reply.optional("status").asText().equals("DONE")) {
                return;
            }
            reply.optional("underWay").forEach(this::settle);
        }
    }

    private boolean hasOrdered() {
        return world.tables().all("order").stream()
                .anyMatch(order -> order.text("purchase", "buyerId").equals(buyerId));
    }

    private void settle(JsonNode underWay) {
        String order = "/admin/orders/" + underWay.path("orderId").asText();
        switch (underWay.required("kind").asText()) {
            case "UNSHIPPED" -> List.of("/prepare", "/ship", "/deliver").forEach(step -> desk.post(order + step));
            case "UNDELIVERED" -> desk.post(order + "/deliver");
            case "POINTS" ->
                movePoints("spends", Math.abs(underWay.required("points").asLong()));
            default -> {}
        }
    }

    private ApiExchange movePoints(String how, long points) {
        String name = "leaver's " + how + " " + ++pointsRequests;
        return desk.post(
                "/admin/wallets/" + buyerId + "/" + how,
                name,
                Json.object().put("points", points).put("actor", "desk").put("reason", name));
    }
}
