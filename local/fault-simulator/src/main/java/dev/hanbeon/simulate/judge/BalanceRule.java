package dev.hanbeon.simulate.judge;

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
    public void committed(Invocation by, List<Change> changes) {
        changes.stream().filter(change -> change.after().is("entry")).forEach(this::posted);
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

    private void posted(Change change) {
        StoredRow entry = change.after();
        long sum = sums.merge(entry.subject(), entry.number("points"), Long::sum);
        require(change.before() == null, Check.ENTRY_NEVER_CHANGES, entry::toString);
        String type = entry.text("type");
        require(sum >= 0 || !type.equals("SPEND"), Check.NO_OVERDRAFT, () -> entry.subject() + " is left with " + sum);
        if (type.equals("GRANT") || type.equals("SPEND")) {
            String reason = entry.optional("source", "audit", "reason").asText("");
            StoredRow first = shopEntries.putIfAbsent(reason, entry);
            // An erasure writes each entry once more, under the anonymous id.
            boolean moved = first != null
                    && ErasureRule.isAnonymous(entry.subject())
                    && first.at("points").equals(entry.at("points"));
            require(first == null || moved, Check.POINTS_MOVE_ONCE, () -> reason);
        }
    }
}
