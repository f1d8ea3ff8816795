package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.faults.Injectors;
import java.time.Duration;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A shop that lets points pay. It rewards its buyers with lots that expire while they shop, spends some points itself and
 * undoes that, and reads the month's points.
 */
public final class RewardsDesk implements Actor {
    public static final Fault OFFERS_POINTS = Fault.habit("shop lets points pay", 0.6, 1);

    private static final Fault MANY_LOTS = Fault.habit("buyer has more lots than a commit holds", 0.06, 1);
    private static final Fault EARLIER_WALLET = Fault.habit("wallet comes from an earlier release", 0.1, 1);
    private static final Fault REWARDS = Fault.habit("shop rewards a buyer during the sale", 0.5, 0.6);
    private static final Fault SPENDS = Fault.habit("shop spends points, and undoes that twice", 0.5, 0.6);

    static final List<Fault> HABITS = List.of(OFFERS_POINTS, MANY_LOTS, EARLIER_WALLET, REWARDS, SPENDS);

    private static final ZoneOffset KOREA = ZoneOffset.ofHours(9);
    private static final int LOTS_OF_A_HOARDER = 90;

    private final World world;
    private final Injectors faults;
    private final Dice dice;
    private final SimulatedCaller server;
    private final Duration rush;
    private final List<String> buyers;
    private int requests;

    /** @param members those who also buy points at the stores */
    RewardsDesk(World world, Injectors faults, Shop shop, List<String> members) {
        this.world = world;
        this.faults = faults;
        this.dice = world.dice("rewards desk");
        this.server = new SimulatedCaller(world, "shop");
        this.rush = shop.rush();
        this.buyers = Stream.concat(
                        IntStream.rangeClosed(1, Shopper.BUYERS).mapToObj(number -> "buyer-" + number),
                        members.stream())
                .toList();
    }

    @Override
    public void setUp() {
        if (faults.shapesRun(EARLIER_WALLET)) {
            new EarlierRelease(world, world.dice("earlier wallet")).keptWallet(dice.pick(buyers));
            world.sweepAllFor(Duration.ofMinutes(2));
        }
        for (String buyer : buyers) {
            // A member's few rewards leave orders and the stores' refunds to meet over purchased points.
            List<Integer> sizes = buyer.startsWith("member") ? List.of(15, 40) : List.of(777, 5000, 20_000, 90_000);
            for (int lots = dice.between(0, 3); lots > 0; lots--) {
                Shop.expect(grant(buyer, dice.pick(sizes)));
            }
        }
        if (faults.shapesRun(MANY_LOTS)) {
            String buyer = dice.pick(buyers);
            for (int lots = LOTS_OF_A_HOARDER; lots > 0; lots--) {
                Shop.expect(grant(buyer, dice.between(1, 30)));
            }
        }
    }

    @Override
    public void start() {
        for (String buyer : buyers) {
            if (faults.strikes(REWARDS, dice, buyer)) {
                duringTheSale(() -> grant(buyer, dice.pick(List.of(60, 3000))));
            }
            if (faults.strikes(SPENDS, dice, buyer)) {
                duringTheSale(() -> spendAndUndo(buyer));
            }
        }
    }

    /** It reads the month just as the sweep adds it up. */
    @Override
    public void changed(Change change) {
        if (change.after().is("points-month") && dice.chance(0.2)) {
            world.scheduler().after(Duration.ZERO, () -> readMonth(0));
        }
        StoredRow entry = change.after();
        // A store's refund of the purchased points that were just spent then finds only this reward.
        if (change.inserts("entry")
                && entry.text("type").equals("SPEND")
                && entry.subject().startsWith("member")
                && entry.number("points") != entry.number("rewarded")) {
            world.scheduler().after(dice.upTo(Duration.ofSeconds(2)), () -> grant(entry.subject(), 25));
        }
    }

    @Override
    public void finish() {
        readMonth(0);
        readMonth(1);
    }

    private ApiExchange grant(String buyer, int points) {
        ObjectNode form = signed().put("points", points);
        if (dice.chance(0.6)) {
            Duration lasts = dice.chance(0.25)
                    ? Duration.ofDays(30)
                    : dice.upTo(rush.plusMinutes(6)).plusSeconds(dice.between(1, 120));
            form.put("expiresAt", world.now().plus(lasts).toString());
        }
        return post(buyer + "/grants", form);
    }

    private void spendAndUndo(String buyer) {
        ApiExchange spent = post(buyer + "/spends", signed().put("points", dice.pick(List.of(50, 900, 6000))));
        if (spent.succeeded()) {
            // The entry before it may be an order's spend, which is not the shop's to undo.
            long sequence = Math.max(1, spent.number("sequence") - (dice.chance(0.2) ? 1 : 0));
            Duration later = dice.upTo(Duration.ofMinutes(10));
            for (int clerks = 2; clerks > 0; clerks--) {
                world.scheduler()
                        .after(
                                later.plus(dice.millis(0, 3)),
                                () -> post(buyer + "/entries/" + sequence + "/reversal", signed()));
            }
        }
    }

    private void readMonth(int monthsBack) {
        server.get("/admin/wallet/months/"
                + YearMonth.from(world.now().atOffset(KOREA)).minusMonths(monthsBack));
    }

    private ApiExchange post(String path, ObjectNode form) {
        return server.persist(() ->
                server.post("/admin/wallets/" + path, form.required("reason").asText(), form));
    }

    /** The reason differs for each request, and serves as its key. */
    private ObjectNode signed() {
        return Json.object().put("actor", "shop").put("reason", "campaign-" + ++requests);
    }

    private void duringTheSale(Runnable action) {
        world.scheduler().after(dice.upTo(rush.plusMinutes(2)), action);
    }
}
