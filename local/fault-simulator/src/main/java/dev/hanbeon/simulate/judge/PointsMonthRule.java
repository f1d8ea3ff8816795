package dev.hanbeon.simulate.judge;

import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.StoredRow;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** A month's points are the sums of that month's entries, however the sweep that adds them up is disturbed. */
final class PointsMonthRule extends Rule {
    private static final ZoneOffset KOREA = ZoneOffset.ofHours(9);

    private static final Map<String, ToLongFunction<Counted>> KINDS = Map.of(
            "rewarded", Counted::rewarded,
            "purchased", counted -> counted.points() - counted.rewarded(),
            "total", Counted::points);

    /** What an entry adds to one month. */
    private record Counted(StoredRow entry, YearMonth month, long points, long rewarded, long debt) {
        long forAnOrder() {
            return entry.has("source", "orderId") ? points : 0;
        }
    }

    private Instant lastChange = Instant.MIN;
    private Instant lastSummed = Instant.MIN;

    PointsMonthRule(Bench bench) {
        super(bench);
    }

    @Override
    public void changed(Change change) {
        if (change.after().is("wallet")) {
            lastChange = evidence.now();
        } else if (change.after().is("points-month")) {
            lastSummed = evidence.now();
        }
    }

    /** Only a reply that raced no entry has one right answer. One that raced the sweep may say that it is incomplete. */
    @Override
    public void replied(ApiExchange exchange) {
        if (!exchange.route().equals("GET /admin/wallet/months/{month}")
                || !exchange.succeeded()
                || !lastChange.isBefore(exchange.ask().at())
                || rows().all("wallet").stream().anyMatch(LotBooks::lags)
                || (exchange.optional("incomplete").asBoolean()
                        && !lastSummed.isBefore(exchange.ask().at()))) {
            return;
        }
        Map<String, Long> due = figuresOf(YearMonth.parse(exchange.ask().parameter("month")));
        require(
                due.entrySet().stream()
                        .allMatch(figure ->
                                exchange.reply().at(figure.getKey()).asLong(Long.MIN_VALUE) == figure.getValue()),
                Check.POINTS_MONTH_ADDS_UP,
                () -> exchange.reply() + " should be " + due);
    }

    /** By their places in the reply. */
    private Map<String, Long> figuresOf(YearMonth month) {
        List<Counted> all = evidence.lots().all().values().stream()
                .flatMap(book -> book.history().stream())
                .flatMap(PointsMonthRule::counted)
                .toList();
        List<Counted> before =
                all.stream().filter(counted -> counted.month().isBefore(month)).toList();
        List<Counted> during =
                all.stream().filter(counted -> counted.month().equals(month)).toList();
        Map<String, Long> figures = new TreeMap<>();
        KINDS.forEach((kind, change) -> {
            String place = "/" + kind + "/";
            figures.put(place + "owedAtStart", Bills.sum(before, change));
            figures.put(place + "granted", Bills.sum(ofType(during, "GRANT", "PURCHASE"), change));
            figures.put(place + "spent", -Bills.sum(ofType(during, "SPEND"), change));
            figures.put(place + "returned", Bills.sum(ofType(during, "RETURN"), change));
            figures.put(place + "expired", -Bills.sum(ofType(during, "EXPIRY"), change));
            figures.put(place + "takenBack", -Bills.sum(ofType(during, "REFUND", "REVERSAL", "REASSIGNMENT"), change));
            figures.put(place + "owedAtEnd", Bills.sum(before, change) + Bills.sum(during, change));
        });
        figures.put("/spentOnOrders", -Bills.sum(ofType(during, "SPEND"), Counted::forAnOrder));
        figures.put("/returnedFromOrders", Bills.sum(ofType(during, "RETURN"), Counted::forAnOrder));
        figures.put("/debtAtEnd", Bills.sum(before, Counted::debt) + Bills.sum(during, Counted::debt));
        return figures;
    }

    /** Expired points count in the last month in which they could be spent. */
    private static Stream<Counted> counted(LotBook.Posted posted) {
        StoredRow entry = posted.entry();
        Instant at = Instant.parse(entry.text("at"));
        if (!entry.text("type").equals("EXPIRY")) {
            return Stream.of(new Counted(entry, monthOf(at), entry.number("points"), posted.rewarded(), posted.debt()));
        }
        return posted.expired().stream().map(taken -> {
            Instant last = taken.from().hasLapsed(at) ? taken.from().expiresAt().minusMillis(1) : at;
            return new Counted(entry, monthOf(last), -taken.points(), -taken.points(), 0);
        });
    }

    private static List<Counted> ofType(List<Counted> all, String... types) {
        return all.stream()
                .filter(counted -> List.of(types).contains(counted.entry().text("type")))
                .toList();
    }

    private static YearMonth monthOf(Instant time) {
        return YearMonth.from(time.atOffset(KOREA));
    }
}
