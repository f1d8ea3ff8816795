package dev.hanbeon.simulate.judge;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.StoredRow;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** P7: a balance is the sum of entries that never change, and each grant or spend of the shop's counts once. */
final class BalanceRule extends Rule {
    private final Map<String, Long> sums = new HashMap<>();
    /** By reason, which the shop makes different for each request. */
    private final Map<String, StoredRow> shopEntries = new LinkedHashMap<>();

    /** The requests of which some try was not plainly refused. They may count, whatever later tries were told. */
    private final Set<String> mayCount = new HashSet<>();

    BalanceRule(Bench bench) {
        super(bench);
    }

    @Override
    public void inherited(StoredRow row) {
        if (row.is("entry")) {
            sums.merge(row.subject(), row.number("points"), Long::sum);
        }
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        for (Change change : changes) {
            StoredRow row = change.after();
            if (change.inserts("wallet-move")) {
                sums.put(row.text("anonymousId"), requireNonNullElse(sums.remove(row.subject()), 0L));
            } else if (evidence.lots().isNewEntry(change)) {
                posted(row);
            } else if (row.is("entry")) {
                writtenAgain(change);
            }
        }
        for (Change change : changes) {
            StoredRow row = change.after();
            if (row.is("entry") || row.is("wallet")) {
                long sum = sums.getOrDefault(row.subject(), 0L);
                long balance = rows().one(row.subject(), "wallet")
                        .map(wallet -> wallet.number("balance"))
                        .orElse(0L);
                require(
                        balance == sum,
                        Check.BALANCE_ADDS_UP,
                        () -> row.subject() + " has " + balance + ", and entries for " + sum);
            }
        }
    }

    @Override
    public void replied(ApiExchange exchange) {
        boolean spends = exchange.route().endsWith("/spends");
        if (!spends && !exchange.route().endsWith("/grants")) {
            return;
        }
        String reason = exchange.request().required("reason").asText();
        if (exchange.isUnclear()) {
            mayCount.add(reason);
        } else if (exchange.succeeded()) {
            mayCount.add(reason);
            StoredRow entry = shopEntries.get(reason);
            long asked = exchange.request().required("points").asLong() * (spends ? -1 : 1);
            require(
                    entry != null
                            && entry.number("points") == asked
                            && exchange.path().contains("/" + entry.subject() + "/"),
                    Check.ACCEPTED_HAS_ENTRY,
                    () -> reason + " has " + entry);
        }
    }

    @Override
    void atRest() {
        shopEntries.forEach((reason, entry) ->
                require(mayCount.contains(reason), Check.REFUSED_TAKES_NOTHING, () -> reason + " has " + entry));
    }

    private void posted(StoredRow entry) {
        long sum = sums.merge(entry.subject(), entry.number("points"), Long::sum);
        String type = entry.text("type");
        require(sum >= 0 || !type.equals("SPEND"), Check.NO_OVERDRAFT, () -> entry.subject() + " is left with " + sum);
        if (type.equals("GRANT") || (type.equals("SPEND") && !entry.has("source", "orderId"))) {
            String reason = entry.optional("source", "audit", "reason").asText("");
            require(shopEntries.putIfAbsent(reason, entry) == null, Check.POINTS_MOVE_ONCE, () -> reason);
        }
    }

    /** An erasure gives an entry another id, and one of an earlier release is told once what was rewarded of it. */
    private void writtenAgain(Change change) {
        StoredRow entry = change.after();
        StoredRow before = change.before();
        require(
                (before == null || !before.has("rewarded"))
                        && evidence.lots()
                                .of(entry.subject())
                                .entry(entry.number("sequence"))
                                .filter(first -> factsOf(first.entry()).equals(factsOf(entry)))
                                .isPresent(),
                Check.ENTRY_NEVER_CHANGES,
                entry::toString);
    }

    private static JsonNode factsOf(StoredRow entry) {
        return ((ObjectNode) entry.at().deepCopy()).retain("type", "points", "balance", "at");
    }
}
