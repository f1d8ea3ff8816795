package dev.hanbeon.simulate.paths;

import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Counter;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.RunListener;
import dev.hanbeon.simulate.paths.RarePaths.Path;
import java.util.List;
import java.util.stream.Stream;

/** Counts the paths that few store purchases take. */
public record WalletPaths(Counter reached) implements RunListener {
    private static final String FOUND_BY_APPLE = "purchase found in Apple's history";
    private static final String FOUND_BY_GOOGLE = "refund found in Google's voids";
    private static final String CONFLICT = "receipt refused as a conflict";
    private static final String DUPLICATE = "receipt answered as a duplicate";
    private static final String OVERDRAFT = "spend refused";

    private static final List<Path> PATHS = List.of(
            new Path("purchase granted", change -> posts(change, "PURCHASE")),
            granted("unverified purchase granted later", "UNVERIFIED"),
            granted("pending purchase granted", "PENDING"),
            granted("ownerless purchase granted", "OWNERLESS"),
            granted("purchase granted once its product had a price", "UNKNOWN_PRODUCT"),
            new Path("pending purchase cancelled", change -> change.enters("purchase", "CANCELLED")),
            RarePaths.entered("store refund before the grant", "purchase", "REFUNDED", row -> !row.has("grant")),
            RarePaths.written(
                    "store refund in part",
                    "purchase",
                    change -> change.raises("grant", "takenBack")
                            && change.after().status().equals("GRANTED")),
            new Path("purchase reassigned", change -> posts(change, "REASSIGNMENT")),
            new Path("store refund reversed", change -> posts(change, "REVERSAL")),
            new Path(
                    "balance below zero",
                    change -> posts(change, "REFUND") && change.after().number("balance") < 0));

    public static final List<String> NAMES = Stream.concat(
                    PATHS.stream().map(Path::name),
                    Stream.of(FOUND_BY_APPLE, FOUND_BY_GOOGLE, CONFLICT, DUPLICATE, OVERDRAFT))
            .toList();

    @Override
    public void committed(Invocation by, List<Change> changes) {
        String function = by.lambda().name();
        for (Change change : changes) {
            PATHS.stream().filter(path -> path.isTaken().test(change)).forEach(path -> reached.count(path.name()));
            countIf(function.equals("wallet/recover-apple") && change.inserts("purchase"), FOUND_BY_APPLE);
            countIf(function.equals("wallet/recover-google") && posts(change, "REFUND"), FOUND_BY_GOOGLE);
        }
    }

    @Override
    public void replied(ApiExchange exchange) {
        countIf(exchange.code().equals("PURCHASE_CONFLICT"), CONFLICT);
        countIf(exchange.reply().path("duplicated").asBoolean(), DUPLICATE);
        countIf(exchange.code().equals("INSUFFICIENT_POINTS"), OVERDRAFT);
    }

    private void countIf(boolean taken, String path) {
        if (taken) {
            reached.count(path);
        }
    }

    private static Path granted(String name, String from) {
        return new Path(name, change -> change.enters("purchase", "GRANTED") && change.was(from));
    }

    static boolean posts(Change change, String type) {
        return change.inserts("entry") && change.after().text("type").equals(type);
    }
}
