package dev.hanbeon.backoffice.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.audit.Findings.Difference;
import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.terminal.Format;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** What must hold of one order. A rule is excused only while a service shows a next step that would satisfy it. */
final class OrderRules {
    private static final String WON = "KRW";

    private final OrderFacts facts;
    private final List<Difference> differences = new ArrayList<>();
    private boolean inFlight;

    record Verdict(List<Difference> differences, boolean inFlight) {}

    private OrderRules(OrderFacts facts) {
        this.facts = facts;
    }

    static Verdict judge(OrderFacts facts) {
        OrderRules rules = new OrderRules(facts);
        rules.checkCharge();
        rules.checkOrphans();
        rules.checkRefunds();
        rules.checkPromises();
        rules.checkWhatIsOwed();
        rules.checkReservation();
        rules.checkReturns();
        return new Verdict(rules.differences, rules.inFlight);
    }

    private void checkCharge() {
        long price = facts.order().path("amount").asLong();
        List<Long> charges = amounts("CHARGE");
        require(charges.size() <= 1, "P1", "one-charge", () -> "It keeps " + charges.size() + " charges.");
        for (long charge : charges) {
            require(
                    charge == price,
                    "P1",
                    "priced-amount",
                    () -> "It was priced at " + Format.won(price) + " and charged " + Format.won(charge) + ".");
        }
        require(
                !facts.isPaid() || price == 0 || !charges.isEmpty(),
                "P1",
                "paid-is-charged",
                () -> "It is " + facts.status() + " without a charge.");
        long disputed = facts.payment().path("disputedAmount").asLong();
        require(
                disputed == 0,
                "P1",
                "charge-at-toss",
                () -> "It is " + facts.status() + ", and Toss does not show " + Format.won(disputed)
                        + " of its charge.");
    }

    /** A charge on a failed attempt may be in any currency, and has to go back in that one. */
    private void checkOrphans() {
        Map<String, BigDecimal> kept = new TreeMap<>();
        for (JsonNode entry : facts.payment().path("money")) {
            if (entry.path("orphan").asBoolean()) {
                JsonNode foreign = entry.path("foreignAmount");
                BigDecimal value = (foreign.isObject() ? foreign.path("value") : entry.path("amount")).decimalValue();
                kept.merge(
                        foreign.path("currency").asText(WON),
                        entry.path("kind").asText().equals("CHARGE") ? value : value.negate(),
                        BigDecimal::add);
            }
        }
        boolean returning = facts.refunds().anyMatch(refund -> isOrphan(refund) && OrderFacts.isOpen(refund));
        kept.forEach((currency, stray) -> {
            String money = currency.equals(WON)
                    ? Format.won(stray.abs().longValue())
                    : Format.foreign(Json.object().put("currency", currency).put("value", stray.abs()));
            eventually(
                    stray.signum() <= 0,
                    returning,
                    "P1",
                    "orphan-refunded",
                    () -> money + " that was charged on a failed attempt has not gone back.");
            require(
                    stray.signum() >= 0,
                    "P2",
                    "refunds-within-charge",
                    () -> money + " more was refunded than its failed attempts were charged.");
        });
    }

    private void checkRefunds() {
        long charged = sum("CHARGE");
        long moved = sum("REFUND");
        require(
                moved <= charged,
                "P2",
                "refunds-within-charge",
                () -> Format.won(moved) + " was refunded of a charge of " + Format.won(charged) + ".");
        Set<String> seen = new HashSet<>();
        facts.payment()
                .path("money")
                .valueStream()
                // Every cancel of an orphan, also one from Toss's console, is booked under the orphan's one refund.
                .filter(entry -> entry.has("refundId") && !entry.path("orphan").asBoolean())
                .map(entry -> entry.path("refundId").asText())
                .forEach(id ->
                        require(seen.add(id), "P2", "refunded-once", () -> "Refund " + id + " moved money twice."));
        long atPayment = facts.payment().path("refundedAmount").asLong();
        require(
                atPayment == moved,
                "P2",
                "payment-books",
                () -> "Payment counts " + Format.won(atPayment) + " as refunded, and its entries " + Format.won(moved)
                        + ".");
        long atOrder = facts.order().path("refundedAmount").asLong();
        boolean telling = atOrder < moved && facts.refunds().anyMatch(refund -> refund.has("nextAt"));
        eventually(
                atOrder == moved,
                telling,
                "P2",
                "order-books",
                () -> "Order counts " + Format.won(atOrder) + " as refunded, and Payment's entries " + Format.won(moved)
                        + ".");
    }

    /** Order keeps money back from new refunds only for those that may still be paid. */
    private void checkPromises() {
        List<JsonNode> owed = facts.orderRefunds().stream()
                .filter(refund -> Set.of("REQUESTED", "FAILED")
                        .contains(refund.path("status").asText()))
                .toList();
        facts.refunds()
                .filter(refund -> refund.path("status").asText().equals("WITHDRAWN"))
                .forEach(withdrawn -> eventually(
                        owed.stream().noneMatch(own -> own.path("refundId").equals(withdrawn.path("refundId"))),
                        withdrawn.has("nextAt"),
                        "P2",
                        "withdrawn-is-freed",
                        () -> "Refund " + withdrawn.path("refundId").asText()
                                + " is withdrawn, and Order still owes it."));
        JsonNode order = facts.order();
        long left = Math.max(
                0,
                order.path("amount").asLong()
                        - order.path("refundedAmount").asLong()
                        - owed.stream()
                                .mapToLong(refund -> refund.path("amount").asLong())
                                .sum());
        long refundable = order.path("refundableAmount").asLong();
        // The result that emptied the charge can overtake those before it.
        boolean emptied = order.path("refundStatus").asText().equals("DONE");
        require(
                !facts.isPaid() || emptied || refundable == left,
                "P2",
                "refundable-books",
                () -> "Order offers " + Format.won(refundable) + " for refunds, and its refunds leave "
                        + Format.won(left) + ".");
    }

    private void checkWhatIsOwed() {
        long owed = facts.isCancelled() ? sum("CHARGE") - sum("REFUND") : 0;
        String full = facts.refunds()
                .filter(refund -> refund.path("refundId").asText().equals("full"))
                .map(refund -> refund.path("status").asText())
                .findFirst()
                .orElse("");
        boolean asking = full.isEmpty()
                && (facts.awaits("payment")
                        || facts.order().at("/compensation/dueAt").isTextual());
        boolean refunding = facts.refunds().anyMatch(refund -> !isOrphan(refund) && OrderFacts.isOpen(refund));
        eventually(
                owed <= 0,
                asking || refunding,
                "P2",
                "cancelled-is-refunded",
                () -> "It is cancelled, and " + Format.won(owed) + " has not gone back"
                        + (full.equals("FAILED") ? ": its refund failed." : "."));
    }

    private void checkReservation() {
        String status = facts.reservation().path("status").asText("absent");
        boolean live = status.equals("RESERVED") || status.equals("CONFIRMED");
        if (facts.isCancelled()) {
            eventually(
                    !live,
                    facts.awaits("inventory"),
                    "P3",
                    "cancelled-frees-stock",
                    () -> "It is cancelled, and its reservation is " + status + ".");
        } else if (!facts.status().equals("PENDING")) {
            require(
                    live,
                    "P3",
                    "order-holds-stock",
                    () -> "It is " + facts.status() + ", and its reservation is " + status + ".");
        }
        Map<String, Long> ordered = units(facts.order().path("items"));
        Map<String, Long> reserved = units(facts.reservation().path("items"));
        require(
                !live || ordered.equals(reserved),
                "P3",
                "reserved-as-ordered",
                () -> "It is for " + ordered + ", and holds " + reserved + ".");
    }

    private void checkReturns() {
        boolean released = facts.isCancelled()
                && facts.reservation().path("status").asText().equals("RELEASED");
        if (!facts.isPaid() && !released) {
            return;
        }
        // A cancellation that restocks frees every unit but those that had come back unfit for sale.
        boolean restFreed = facts.order().path("restocked").asBoolean();
        Map<String, Long> kept =
                restFreed ? new TreeMap<>() : units(facts.reservation().path("items"));
        facts.orderRefunds().stream()
                .flatMap(refund -> refund.path("items").valueStream())
                .filter(item -> item.path("restock").asBoolean() != restFreed)
                .forEach(item -> kept.merge(
                        skuOf(item),
                        (restFreed ? 1 : -1) * item.path("quantity").asLong(),
                        Long::sum));
        kept.values().removeIf(units -> units == 0);
        Map<String, Long> offSale = units(facts.reservation().path("offSale"));
        boolean restocking = facts.orderRefunds().stream()
                .anyMatch(refund -> refund.path("restockPending").asBoolean());
        eventually(
                kept.equals(offSale),
                restocking,
                "P3",
                "returned-once",
                () -> "Its returns leave " + kept + " off sale, and Inventory keeps " + offSale + ".");
    }

    /** Quantities by SKU. */
    static Map<String, Long> units(JsonNode items) {
        Map<String, Long> units = new TreeMap<>();
        items.forEach(item -> units.merge(skuOf(item), item.path("quantity").asLong(), Long::sum));
        return units;
    }

    /** An order keeps the spelling that it was placed with, and Inventory counts all spellings as one SKU. */
    static String skuOf(JsonNode item) {
        return Text.composed(item.path("sku").asText());
    }

    private static boolean isOrphan(JsonNode refund) {
        return refund.path("origin").asText().equals("ORPHAN");
    }

    private List<Long> amounts(String kind) {
        return facts.payment()
                .path("money")
                .valueStream()
                .filter(entry -> entry.path("kind").asText().equals(kind)
                        && !entry.path("orphan").asBoolean())
                .map(entry -> entry.path("amount").asLong())
                .toList();
    }

    private long sum(String kind) {
        return amounts(kind).stream().mapToLong(Long::longValue).sum();
    }

    private void require(boolean holds, String promise, String rule, Supplier<String> detail) {
        eventually(holds, false, promise, rule, detail);
    }

    private void eventually(boolean holds, boolean underWay, String promise, String rule, Supplier<String> detail) {
        if (!holds && underWay) {
            inFlight = true;
        } else if (!holds) {
            differences.add(new Difference(promise, rule, facts.orderId(), detail.get()));
        }
    }
}
