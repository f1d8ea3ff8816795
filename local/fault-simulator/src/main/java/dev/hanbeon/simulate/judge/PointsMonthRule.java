package dev.hanbeon.simulate.judge;

import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/** A month's points are the sums of that month's entries, however the sweep that adds them up is disturbed. */
final class PointsMonthRule extends Rule {
    private static final ZoneOffset KOREA = ZoneOffset.ofHours(9);

    private static final Map<String, ToLongFunction<LotBook.Posted>> KINDS = Map.of(
            "rewarded", LotBook.Posted::rewarded,
            "purchased", posted -> posted.entry().number("points") - posted.rewarded(),
            "total", posted -> posted.entry().number("points"));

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
        List<LotBook.Posted> all = evidence.lots().all().values().stream()
                .flatMap(book -> book.history().stream())
                .toList();
        List<LotBook.Posted> before =
                all.stream().filter(posted -> monthOf(posted).isBefore(month)).toList();
        List<LotBook.Posted> during =
                all.stream().filter(posted -> monthOf(posted).equals(month)).toList();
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
        figures.put("/spentOnOrders", -Bills.sum(ofType(during, "SPEND"), PointsMonthRule::forAnOrder));
        figures.put("/returnedFromOrders", Bills.sum(ofType(during, "RETURN"), PointsMonthRule::forAnOrder));
        figures.put("/debtAtEnd", Bills.sum(before, LotBook.Posted::debt) + Bills.sum(during, LotBook.Posted::debt));
        return figures;
    }

    private static List<LotBook.Posted> ofType(List<LotBook.Posted> entries, String... types) {
        return entries.stream()
                .filter(posted -> List.of(types).contains(posted.entry().text("type")))
                .toList();
    }

    private static long forAnOrder(LotBook.Posted posted) {
        return posted.entry().has("source", "orderId") ? posted.entry().number("points") : 0;
    }

    private static YearMonth monthOf(LotBook.Posted posted) {
        return YearMonth.from(Instant.parse(posted.entry().text("at")).atOffset(KOREA));
    }
}
