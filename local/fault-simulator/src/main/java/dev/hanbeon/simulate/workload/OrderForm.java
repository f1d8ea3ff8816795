package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.RunListener;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.faults.Injectors;
import java.time.Duration;
import java.util.List;

/** What a shopper adds to a cart: an address, metadata, a coupon on the shop's own prices, and a look at the total. */
final class OrderForm implements RunListener {
    private static final Fault MOVES = Fault.habit("buyer changes the address as the order is prepared", 0.4, 0.4);
    static final List<Fault> HABITS = List.of(MOVES);

    private final World world;
    private final Injectors faults;
    private final SimulatedCaller buyer;
    private final SimulatedCaller server;
    private final String name;
    private final Dice dice;
    private String orderId = "";

    OrderForm(World world, Injectors faults, SimulatedCaller buyer, String name) {
        this.world = world;
        this.faults = faults;
        this.buyer = buyer;
        this.server = new SimulatedCaller(world, "shop");
        this.name = name;
        this.dice = world.dice(name + " form");
    }

    void fillIn(ObjectNode cart, List<String> coupons) {
        boolean pricedByShop = cart.has("buyerId");
        if (dice.chance(0.5)) {
            cart.set("recipient", recipient());
        }
        if (dice.chance(0.3)) {
            cart.putObject("metadata").put("cart", name);
            ((ObjectNode) cart.at("/items/0")).putObject("metadata").put("포장", "선물");
        }
        if (pricedByShop && dice.chance(0.4)) {
            cart.putArray("couponCodes").add(dice.pick(coupons));
        }
        if (dice.chance(0.25)) {
            ApiExchange quote = pricedByShop
                    ? server.post("/admin/quotes", cart.deepCopy())
                    : buyer.post("/v1/quotes", cart.deepCopy());
            if (quote.succeeded()) {
                cart.set("expectedAmount", quote.reply().required("amount"));
            }
        }
    }

    void ordered(String id) {
        if (faults.strikes(MOVES, dice, name)) {
            orderId = id;
            world.watch(this);
            world.scheduler().after(dice.upTo(Duration.ofMinutes(5)), this::move);
        }
    }

    @Override
    public void changed(Change change) {
        if (change.enters("order", "PAID") && change.after().subject().equals(orderId)) {
            world.scheduler().after(dice.millis(0, 20), this::move);
            world.scheduler().after(dice.millis(0, 20), () -> server.post("/admin/orders/" + orderId + "/prepare"));
        }
    }

    private void move() {
        ObjectNode recipient = recipient();
        boolean callsSupport = dice.chance(0.3);
        SimulatedCaller caller = callsSupport ? server : buyer;
        String orders = callsSupport ? "/admin/orders" : "/v1/orders";
        caller.persist(3, () -> caller.put(orders + "/" + orderId + "/recipient", recipient));
        caller.get(orders);
    }

    /** Each text is one that nothing else in a run holds, so the judge can search for it. */
    private ObjectNode recipient() {
        int number = dice.between(1000, 9999);
        return Json.object()
                .put("name", "수령인" + number)
                .put("phone", dice.pick(List.of("010-7777-", "+82 10 7777 ")) + number)
                .put("postalCode", "0" + number)
                .put("address1", "서울 한번로 " + number)
                .put("address2", number + "호")
                .put("note", "경비실 " + number);
    }
}
