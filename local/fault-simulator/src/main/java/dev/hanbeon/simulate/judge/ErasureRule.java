package dev.hanbeon.simulate.judge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.ApiRequest;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.Tables;
import dev.hanbeon.simulate.engine.World;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An erasure takes the buyer out of every row of their settled orders, and changes nothing else. */
final class ErasureRule extends Rule {

    private static final String ANONYMOUS = "erased-";

    /** By erasure, since its own row forgets. */
    private final Map<String, String> buyers = new HashMap<>();

    /** By erasure: the orders that its buyer had well before it was asked for, whatever the functions' clocks said. */
    private final Map<String, List<String>> covered = new HashMap<>();

    private final Map<String, Instant> placedAt = new HashMap<>();

    /** By erasure: the wallet's rows that were made after it had given the member's wallet up. */
    private final Map<String, Set<Key>> ofNextWallet = new HashMap<>();

    ErasureRule(Bench bench) {
        super(bench);
    }

    static boolean isAnonymous(String buyerId) {
        return buyerId.startsWith(ANONYMOUS);
    }

    static boolean isErased(StoredRow order) {
        return isAnonymous(buyerOf(order));
    }

    /** Whether it waits for a parcel that nobody sends, or for an order that waits for an operator. */
    static boolean restsOnAnOrder(StoredRow erasure, Tables rows, Set<String> waitingForOperator) {
        return erasure.at("underWay")
                .valueStream()
                .map(one -> one.path("orderId").asText())
                .anyMatch(orderId -> waitingForOperator.contains(orderId)
                        || rows.one(orderId, "order")
                                .filter(ErasureRule::isUnderWay)
                                .isPresent());
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        for (Change change : changes) {
            StoredRow row = change.after();
            StoredRow before = change.before();
            if (change.inserts("erasure")) {
                requested(
                        row,
                        by.serves("POST /admin/erasures").map(ApiRequest::at).orElse(evidence.now()));
            } else if (change.inserts("member-erasure")) {
                ofNextWallet.put(row.subject(), new HashSet<>());
            } else if (before == null && row.service().equals("wallet") && !row.is("wallet-move")) {
                ofNextWallet.values().forEach(keys -> keys.add(row.row().key()));
            } else if (change.inserts("order")) {
                placedAt.put(row.subject(), evidence.now());
            } else if (row.is("order") && before != null && !buyerOf(before).equals(buyerOf(row))) {
                erased(before, row);
            }
        }
    }

    @Override
    public void replied(ApiExchange exchange) {
        if (exchange.code().equals("ERASURE_REFUSED")) {
            String buyerId = exchange.request().required("buyerId").asText();
            JsonNode named = exchange.optional("underWay");
            require(
                    !named.isEmpty()
                            && named.valueStream()
                                    .allMatch(one -> evidence.since(
                                                    exchange.ask().at(),
                                                    one.path("orderId").asText(),
                                                    "order")
                                            .anyMatch(order -> buyerOf(order).equals(buyerId) && isUnderWay(order))),
                    Check.ERASURE_REFUSED_TRULY,
                    () -> buyerId + " was refused for " + named);
        }
    }

    @Override
    void atRest() {
        for (StoredRow erasure : rows().all("erasure")) {
            if (erasure.text("stage").equals("DONE")) {
                Optional<StoredRow> left = leftOf(erasure);
                require(
                        left.isEmpty(),
                        Check.ERASED_EVERYWHERE,
                        () -> left.orElseThrow() + " still holds " + buyers.get(erasure.subject()));
            }
        }
    }

    /** An upgrade's place in its table is a row's key, which may name a buyer until the next sweep moves it on. */
    boolean awaitsAnUpgrade() {
        return rows().all("erasure").stream()
                .filter(erasure -> erasure.text("stage").equals("DONE"))
                .flatMap(erasure -> leftOf(erasure).stream())
                .anyMatch(left -> left.is("upgrade"));
    }

    private void requested(StoredRow erasure, Instant askedAt) {
        String buyerId = erasure.text("buyerId");
        Instant wellBefore = askedAt.minus(World.MAX_SKEW.multipliedBy(2));
        buyers.put(erasure.subject(), buyerId);
        covered.put(
                erasure.subject(),
                rows().all("order").stream()
                        .filter(order -> buyerOf(order).equals(buyerId))
                        .map(StoredRow::subject)
                        .filter(orderId ->
                                placedAt.getOrDefault(orderId, Instant.MIN).isBefore(wellBefore))
                        .toList());
    }

    private void erased(StoredRow before, StoredRow after) {
        String askedFor = isErased(after) ? buyers.get(buyerOf(after).substring(ANONYMOUS.length())) : null;
        require(
                buyerOf(before).equals(askedFor)
                        && !isUnderWay(before)
                        && impersonal(before).equals(impersonal(after)),
                Check.ERASED_AS_ASKED,
                () -> before + " went from " + buyerOf(before) + " to " + buyerOf(after));
    }

    /** A buyer who has ordered again is rightly in the rows of those orders, and in what counts against their limits. Likewise for a new wallet. */
    private Optional<StoredRow> leftOf(StoredRow erasure) {
        String buyerId = requireNonNull(buyers.get(erasure.subject()));
        List<String> old = requireNonNull(covered.get(erasure.subject()));
        List<String> kept = rows().all("order").stream()
                .filter(order -> buyerOf(order).equals(buyerId) && !old.contains(order.subject()))
                .map(StoredRow::subject)
                .toList();
        return rows().everything()
                .filter(row -> row.row().toString().contains(buyerId)
                        || (row.is("unpaid-orders") && row.subject().equals(Keys.digest(buyerId))))
                .filter(row -> kept.isEmpty()
                        || !(row.is("buyer-tally")
                                || row.is("allowance")
                                || row.is("unpaid-orders")
                                || kept.stream().anyMatch(row.row().toString()::contains)))
                .filter(row -> !ofNextWallet
                                .getOrDefault(erasure.subject(), Set.of())
                                .contains(row.row().key())
                        || rows().one(buyerId, "wallet").isEmpty()
                        || row.row().toString().contains(ANONYMOUS))
                // A later request for the same buyer may be open.
                .filter(row ->
                        row.subject().equals(erasure.subject()) || !(row.is("erasure") || row.is("open-erasure")))
                .findFirst();
    }

    /** No run lasts the 14 days after which a shipped order counts as delivered. */
    private static boolean isUnderWay(StoredRow order) {
        boolean repaid = order.optional("charge", "fullyRefunded").asBoolean();
        if (order.optional("dispute", "missingAmount").asLong() > 0
                || order.optional("charge", "refunds", "promised", "amount").asLong() > 0
                || awaitsTheWallet(order)) {
            return true;
        }
        return switch (order.status()) {
            case "DELIVERED" -> false;
            case "CANCELLED" ->
                Parcels.lines(order).anyMatch(line -> Parcels.withBuyer(order, line) > 0)
                        || (!repaid
                                && ((order.has("charge") && Bills.amountOf(order) > 0)
                                        || !order.at("cancellation", "paymentAnswered")
                                                .asBoolean()));
            case "PAID", "PREPARING" ->
                unitsIn(order.optional("charge", "refunds", "returned")) < unitsIn(Bills.lines(order));
            default -> true;
        };
    }

    /** Whether it has given up points, and has not heard that the buyer has them. */
    private static boolean awaitsTheWallet(StoredRow order) {
        if (Bills.pointsOf(order) == 0) {
            return false;
        }
        boolean cancelled = order.has("cancellation");
        return order.at("points", "spent").asBoolean()
                ? order.number("points", "returned")
                        < (cancelled ? Bills.pointsOf(order) : order.number("points", "givenBack"))
                : cancelled
                        && !List.of("REFUSED", "RELEASED")
                                .contains(order.optional("points", "heard").asText(""));
    }

    private static long unitsIn(JsonNode items) {
        return items.valueStream()
                .mapToLong(item -> item.required("quantity").asLong())
                .sum();
    }

    private static JsonNode impersonal(StoredRow order) {
        JsonNode rest = order.at().deepCopy();
        for (String field : List.of("buyerId", "recipient", "firstRecipientDigest", "metadata")) {
            rest.findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field));
        }
        return rest;
    }

    private static String buyerOf(StoredRow order) {
        return order.optional("purchase", "buyerId").asText("");
    }
}
