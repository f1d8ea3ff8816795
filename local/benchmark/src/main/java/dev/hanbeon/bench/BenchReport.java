package dev.hanbeon.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.bench.cost.Growth;
import dev.hanbeon.bench.cost.OrderCost;
import dev.hanbeon.bench.cost.Prices;
import dev.hanbeon.bench.cost.Usage;
import dev.hanbeon.bench.rig.Latencies;
import dev.hanbeon.bench.start.ColdStart;
import dev.hanbeon.bench.time.FlashSale;
import dev.hanbeon.bench.time.Spread;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Table;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;

/** The results for people, and for scripts. */
record BenchReport(Results results) {
    private static final String NO_COLD_START =
            "Cold starts were not measured: Lambda's runtime client runs only on Linux.";

    String json() {
        ObjectNode report = Json.object();
        results.figures()
                .forEach(figure -> report.put(figure.key(), figure.value() == null ? null : rounded(figure.value())));
        OrderCost order = results.order();
        report.putPOJO("perOrder", order.usage())
                .putPOJO("dollarsByMeter", order.dollars())
                .put("gbSecondsPerOrder", rounded(order.gbSeconds()))
                .put("computeDollarsPerMillionOrders", rounded(order.computeDollars()))
                .putPOJO("refundNoFault", results.refundWithoutFault())
                .putPOJO("chargeAfterCrash", results.chargeAfterCrash())
                .putPOJO("refundAfterCrash", results.refundAfterCrash())
                .putPOJO("flashSale", results.flashSale())
                .putPOJO("growth", results.growth())
                .putPOJO("coldStart", results.coldStart())
                .putPOJO("prices", Prices.LIST)
                .putPOJO("latencyMillis", Latencies.INPUTS);
        return Json.write(report);
    }

    void print(PrintWriter out) {
        Table<JsonNode> figures = new Table<>(List.of(
                Column.text("Figure", row -> row.path("key").asText("")),
                number("Measured", "value"),
                Column.text("Reach", row -> row.path("reach").asText("")),
                Column.text("", row -> row.path("verdict").asText(""))));
        for (Results.Figure figure : results.figures()) {
            figures.add(Json.object()
                    .put("key", figure.key())
                    .put("value", figure.value())
                    .put("reach", (figure.atLeast() ? "at least " : "at most ") + plain(figure.reach()))
                    .put("verdict", figure.verdict()));
        }
        figures.print(out);
        out.println();
        printCost(out);
        out.println();
        printDetails(out);
        out.println();
        printLatencies(out);
    }

    private void printCost(PrintWriter out) {
        OrderCost order = results.order();
        Prices prices = Prices.LIST;
        Table<JsonNode> meters = new Table<>(List.of(
                Column.text("Meter", row -> row.path("name").asText("")),
                number("An order", "count"),
                number("$ a million", "price"),
                number("$ a million orders", "dollars")));
        BiConsumer<String, ToDoubleFunction<Usage>> meter = (name, of) -> meters.add(Json.object()
                .put("name", name)
                .put("count", of.applyAsDouble(order.usage()))
                .put("price", of.applyAsDouble(prices.dollarsPerMillion()))
                .put("dollars", of.applyAsDouble(order.dollars())));
        meter.accept("DynamoDB write units", Usage::writeUnits);
        meter.accept("DynamoDB read units", Usage::readUnits);
        meter.accept("EventBridge events", Usage::events);
        meter.accept("SQS requests", Usage::sqsRequests);
        meter.accept("Lambda requests", Usage::lambdaRequests);
        meter.accept("HTTP API requests", Usage::apiRequests);
        meters.add(Json.object().put("name", "Total").put("dollars", order.totalDollars()));
        meters.add(Json.object()
                .put("name", "Besides: simulated GB-seconds")
                .put("count", order.gbSeconds())
                .put("price", prices.dollarsPerMillionGbSeconds())
                .put("dollars", order.computeDollars()));
        meters.print(out);
        out.println("List prices for " + prices.region() + ", noted on " + prices.date()
                + (prices.checkedAgainstAwsPricePages() ? "." : ", and not checked against AWS's price pages."));
    }

    private void printDetails(PrintWriter out) {
        out.println("Refund without a fault: " + words(results.refundWithoutFault()));
        out.println("Charge after a crash:   " + words(results.chargeAfterCrash()));
        out.println("Refund after a crash:   " + words(results.refundAfterCrash()));
        FlashSale sale = results.flashSale();
        out.printf(
                Locale.ROOT,
                "Flash sale:             %.0f reservations a second batched, %.0f one by one; %d orders for %d units%n",
                sale.batched().reservationsPerSecond(),
                sale.oneByOne().reservationsPerSecond(),
                sale.orders(),
                sale.units());
        Growth growth = results.growth();
        out.printf(
                Locale.ROOT,
                "Growth:                 %.1f units an order with %d stored, %.1f with ten times as many%n",
                growth.usualUnitsPerOrder(),
                growth.usualStoredOrders(),
                growth.tenTimesUnitsPerOrder());
        ColdStart start = results.coldStart();
        out.println(
                start == null
                        ? NO_COLD_START
                        : String.format(
                                Locale.ROOT,
                                "Cold start, real time:  %.0f ms, bare %.0f ms; first call %.0f ms, primed %.0f ms; medians of %d",
                                start.confirmMillis(),
                                start.bareMillis(),
                                start.firstCallMillis(),
                                start.primedFirstCallMillis(),
                                start.rounds()));
    }

    private static void printLatencies(PrintWriter out) {
        Table<JsonNode> inputs = new Table<>(List.of(
                Column.text("Simulated step", row -> row.path("step").asText("")),
                number("p50 ms", "p50"),
                number("p99 ms", "p99"),
                Column.text("Source", row -> row.path("source").asText(""))));
        Json.tree(Json.write(Latencies.INPUTS))
                .forEachEntry((step, latency) -> inputs.add(((ObjectNode) latency).put("step", step)));
        inputs.print(out);
    }

    private static String words(Spread spread) {
        return String.format(
                Locale.ROOT,
                "p50 %.1f s, p99 %.1f s, longest %.1f s of %d",
                spread.p50(),
                spread.p99(),
                spread.max(),
                spread.samples());
    }

    private static Column<JsonNode> number(String title, String field) {
        return new Column<>(
                title,
                true,
                row -> row.hasNonNull(field) ? plain(row.path(field).asDouble()) : "");
    }

    private static String plain(double value) {
        return BigDecimal.valueOf(rounded(value)).stripTrailingZeros().toPlainString();
    }

    private static Double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }
}
