package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.node.ArrayNode;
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
import java.util.Locale;
import java.util.stream.Stream;

/** A buyer who places one order, pays for it in one tab or two, and may cancel it at any moment. */
final class Shopper implements Actor {
    private static final Fault ORDERS_TWICE = Fault.habit("buyer clicks Order twice", 0.4, 0.6);
    private static final Fault TWO_TABS = Fault.habit("buyer uses two tabs", 0.4, 0.6);
    private static final Fault CANCELS = Fault.habit("buyer cancels", 0.75, 0.9);
    private static final Fault REUSES_NUMBER = Fault.habit("shop sends an order's number again", 0.4, 1);

    static final List<Fault> HABITS = List.of(ORDERS_TWICE, TWO_TABS, CANCELS, REUSES_NUMBER);

    /** Few, so that limits per buyer are met. */
    static final int BUYERS = 6;

    private final World world;
    private final Injectors faults;
    private final Shop shop;
    private final String name;
    private final Dice dice;
    private final Dice pointsDice;
    private final SimulatedCaller buyer;
    /** In a shop with that many SKUs, the first shoppers come at once and each order as many as they may. */
    private final List<String> wholeShelf;

    Shopper(World world, Injectors faults, Shop shop, int number, List<String> members) {
        this.world = world;
        this.faults = faults;
        this.shop = shop;
        this.name = "shopper-" + number;
        this.dice = world.dice(name);
        this.pointsDice = world.dice(name + " points");
        String usual = "buyer-" + dice.between(1, BUYERS);
        this.buyer = new SimulatedCaller(
                world, !members.isEmpty() && pointsDice.chance(0.6) ? pointsDice.pick(members) : usual);
        this.wholeShelf = shop.skus().size() > Shop.MOST_LINES && number <= 5
                ? shop.skus().stream()
                        .skip((long) number % 2 * Shop.MOST_LINES)
                        .limit(Shop.MOST_LINES)
                        .toList()
                : List.of();
    }

    @Override
    public void start() {
        world.scheduler()
                .after(wholeShelf.isEmpty() ? dice.millis(0, (int) shop.rush().toMillis()) : Duration.ZERO, this::shop);
    }

    private void shop() {
        if (buyer.principal().startsWith("member")) {
            // By then many have bought their points, and few of those are refunded yet.
            world.scheduler().sleep(pointsDice.seconds(3, 40));
        }
        boolean pricedByShop = dice.chance(0.15);
        ObjectNode cart = cart(pricedByShop);
        if (faults.isOn(RewardsDesk.OFFERS_POINTS)) {
            new PointsField(buyer, pointsDice).fillIn(cart);
        }
        OrderForm form = new OrderForm(world, faults, buyer, name);
        form.fillIn(cart, shop.coupons());
        ApiExchange placed = place(pricedByShop, name, cart);
        for (int tries = 1; tries <= 3 && !placed.succeeded() && !placed.isUnclear(); tries++) {
            cart = cart.deepCopy();
            if (placed.code().equals("PRICE_CHANGED")) {
                cart.put("expectedAmount", placed.reply().required("amount").asLong());
            } else if (placed.optional("field").asText("").equals("points")) {
                cart.remove("points");
            } else if (cart.remove("couponCodes") == null) {
                world.scheduler().sleep(dice.upTo(Duration.ofMinutes(10)));
            }
            placed = place(pricedByShop, name + "-" + tries, cart);
        }
        if (!placed.succeeded()) {
            return;
        }
        String orderId = placed.text("orderId");
        form.ordered(orderId);
        Runnable onConfirm = planCancellation(orderId);
        if (placed.reply().required("amount").asLong() > 0) {
            if (faults.strikes(TWO_TABS, dice, name)) {
                Checkout tab = new Checkout(faults, buyer, world.dice(name + " tab"), orderId, onConfirm);
                world.scheduler().after(dice.upTo(Duration.ofSeconds(30)), tab::pay);
            }
            new Checkout(faults, buyer, dice, orderId, onConfirm).pay();
        }
    }

    private ApiExchange place(boolean pricedByShop, String key, ObjectNode cart) {
        SimulatedCaller client = pricedByShop ? new SimulatedCaller(world, "shop") : buyer;
        String path = pricedByShop ? "/admin/orders" : "/v1/orders";
        if (pricedByShop && faults.strikes(REUSES_NUMBER, dice, name)) {
            ObjectNode retry = cart.deepCopy().put("merchantOrderId", number());
            client.later(
                    dice.upTo(Duration.ofMinutes(10)).minusMillis(100),
                    1,
                    () -> client.post(path, key + "-anew", retry));
        }
        if (faults.strikes(ORDERS_TWICE, dice, name)) {
            SimulatedCaller twin = pricedByShop ? SimulatedCaller.operator(world) : client;
            twin.later(dice.millis(0, 20), 1, () -> twin.post(path, key, cart));
        }
        return client.persist(4, () -> client.post(path, key, cart));
    }

    /** Returns what to do at each confirm: half of all cancellations aim at that moment. */
    private Runnable planCancellation(String orderId) {
        if (!faults.strikes(CANCELS, dice, name)) {
            return () -> {};
        }
        Runnable cancel = () -> {
            if (dice.chance(0.1)) {
                new SimulatedCaller(world, "stranger").post("/v1/orders/" + orderId + "/cancel");
            }
            buyer.persist(3, () -> buyer.post("/v1/orders/" + orderId + "/cancel"));
            world.scheduler().sleep(dice.upTo(Duration.ofMinutes(5)));
            buyer.get("/v1/orders/" + orderId);
        };
        if (dice.chance(0.35)) {
            world.scheduler().after(dice.upTo(Duration.ofMinutes(15)), cancel);
            return () -> {};
        }
        return () -> world.scheduler().after(dice.upTo(Duration.ofMinutes(2)), cancel);
    }

    private ObjectNode cart(boolean pricedByShop) {
        ObjectNode cart = Json.object();
        ArrayNode items = cart.putArray("items");
        for (int lines = wholeShelf.isEmpty() ? dice.between(1, 2) : wholeShelf.size(); lines > 0; lines--) {
            ObjectNode item = wholeShelf.isEmpty()
                    ? items.addObject()
                            .put("sku", Spelling.any(dice.pick(shop.skus()), dice))
                            .put("quantity", dice.pick(List.of(1, 1, 1, 2, 2, 3, 7)))
                    : items.addObject().put("sku", wholeShelf.get(lines - 1)).put("quantity", 1);
            if (pricedByShop) {
                item.put("name", "Gift")
                        .put("unitPrice", dice.between(1, 9) * 1000)
                        .put("taxFree", dice.chance(0.3));
                if (dice.chance(0.7)) {
                    item.put("discountAmount", 301);
                }
            }
        }
        if (pricedByShop) {
            if (dice.chance(0.8)) {
                cart.put("merchantOrderId", number());
            }
            cart.put("buyerId", buyer.principal())
                    .putArray("fees")
                    .addObject()
                    .put("name", "Delivery")
                    .put("amount", 2500);
        } else if (dice.chance(0.35)) {
            ArrayNode codes = cart.putArray("couponCodes");
            Stream.generate(() -> dice.pick(shop.coupons()))
                    .limit(dice.between(1, 2))
                    .distinct()
                    .forEach(code -> codes.add(dice.chance(0.2) ? " " + code.toLowerCase(Locale.ROOT) : code));
        }
        if (dice.chance(0.15)) {
            cart.put("expectedAmount", 9900);
        }
        return cart;
    }

    private String number() {
        return Spelling.any("주문-" + name, dice);
    }
}
