package dev.hanbeon.simulate.paths;

import static dev.hanbeon.simulate.paths.WalletPaths.posts;
import static java.util.Objects.requireNonNull;

import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Counter;
import dev.hanbeon.simulate.engine.RunListener;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.paths.RarePaths.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Counts the paths that few orders with points take. */
public record PointsPaths(Counter reached) implements RunListener {
    private static final String SECOND_REVERSAL = "reversal refused";

    private static final List<Path> PATHS = List.of(
            RarePaths.entered(
                    "order paid by card and points", "order", "PAID", row -> row.has("points") && !paysAlone(row)),
            RarePaths.entered("order paid wholly by points", "order", "PAID", PointsPaths::paysAlone),
            new Path("points refused for an order", change -> change.enters("hold", "REFUSED")),
            new Path("points held, then released", change -> change.enters("hold", "RELEASED") && change.was("HELD")),
            RarePaths.inserted(
                    "release overtakes its hold", "hold", row -> row.status().equals("RELEASED")),
            RarePaths.written(
                    "points given back in several parts",
                    "hold",
                    change -> change.raises("returned")
                            && requireNonNull(change.before()).number("returned") > 0),
            RarePaths.written(
                    "order stands on its points alone",
                    "order",
                    change -> paysAlone(change.after()) && isEmptied(change)),
            RarePaths.entered(
                    "order cancelled by its last points",
                    "order",
                    "CANCELLED",
                    row -> paysAlone(row) && row.text("cancellation", "reason").equals("REFUNDED")),
            new Path("lot expired", change -> posts(change, "EXPIRY")),
            RarePaths.inserted("points back after their lot expired", "lot", PointsPaths::lastsSevenDays),
            new Path(
                    "spend undone",
                    change -> posts(change, "RETURN") && !change.after().has("source", "orderId")),
            RarePaths.written(
                    "spend of more lots than a commit holds",
                    "wallet",
                    change -> change.raises("lots", "pointsOfNext")),
            RarePaths.written("earlier release's entry given its kinds", "entry", change -> change.before() != null),
            RarePaths.inserted(
                    "wallet erased after it paid for an order",
                    "entry",
                    row -> row.subject().startsWith("erased-") && row.has("source", "orderId")));

    private static final List<Path> WITH_STORES = List.of(
            new Path(
                    "purchased points pay for an order",
                    change -> posts(change, "SPEND") && movesPurchasedPointsOfAnOrder(change.after())),
            new Path(
                    "purchased points back from an order",
                    change -> posts(change, "RETURN") && movesPurchasedPointsOfAnOrder(change.after())),
            new Path(
                    "store refund takes rewarded points",
                    change -> posts(change, "REFUND")
                            && change.after().optional("rewarded").asLong() < 0));

    public static final List<String> NAMES = Stream.concat(PATHS.stream().map(Path::name), Stream.of(SECOND_REVERSAL))
            .toList();

    public static final List<String> NAMES_WITH_STORES =
            WITH_STORES.stream().map(Path::name).toList();

    @Override
    public void changed(Change change) {
        Stream.concat(PATHS.stream(), WITH_STORES.stream())
                .filter(path -> path.isTaken().test(change))
                .forEach(path -> reached.count(path.name()));
    }

    @Override
    public void replied(ApiExchange exchange) {
        if (exchange.route().endsWith("/reversal") && exchange.status() == 409) {
            reached.count(SECOND_REVERSAL);
        }
    }

    private static boolean paysAlone(StoredRow order) {
        return order.optional("points", "payAlone").asBoolean();
    }

    private static boolean isEmptied(Change change) {
        StoredRow order = change.after();
        return change.raises("charge", "refunds", "refunded", "amount")
                && order.optional("charge", "fullyRefunded").asBoolean()
                && !order.has("cancellation");
    }

    private static boolean lastsSevenDays(StoredRow lot) {
        Instant made = Instant.parse(lot.text("origin", "at"));
        return lot.has("origin", "expiresAt")
                && Instant.parse(lot.text("origin", "expiresAt")).equals(made.plus(Duration.ofDays(7)));
    }

    private static boolean movesPurchasedPointsOfAnOrder(StoredRow entry) {
        return entry.has("source", "orderId") && entry.number("points") != entry.number("rewarded");
    }
}
