package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.ApiRequest;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.StoredRow;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** P9 within Order: how an order's points divide over its lines, and what its row says that refunds have left of them. */
final class PointsBillRule extends Rule {
    /** The orders in which a refund has knowingly taken the last won, and no refund has been withdrawn since. */
    private final Set<String> leftToPoints = new HashSet<>();

    PointsBillRule(Bench bench) {
        super(bench);
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        for (Change change : changes) {
            StoredRow order = change.after();
            StoredRow before = change.before();
            if (change.inserts("order")) {
                by.serves(PriceRule.BY_BUYER, PriceRule.BY_SHOP).ifPresent(ask -> placed(ask, order));
            } else if (before != null && order.is("order") && Bills.pointsOf(order) > 0) {
                changes.forEach(other -> noteRefund(other, before));
                checkRest(order);
            }
        }
    }

    private void placed(ApiRequest ask, StoredRow order) {
        JsonNode lines = Bills.lines(order);
        long points = ask.body().path("points").asLong(0);
        long goods = Bills.sum(lines, Bills::amountOfLine);
        long onGoods = Math.min(points, goods);
        List<JsonNode> digital = IntStream.range(0, lines.size())
                .filter(line -> isDigital(ask.body().path("items").path(line), lines.get(line)))
                .mapToObj(lines::get)
                .toList();
        require(
                Bills.pointsOf(order) == points
                        && Bills.sum(lines, Bills::pointsOfLine) == onGoods
                        && lines.valueStream()
                                .allMatch(line ->
                                        Math.abs(Bills.pointsOfLine(line) * goods - Bills.amountOfLine(line) * onGoods)
                                                < Math.max(1, goods))
                        && Bills.digitalPointsOf(order)
                                == (digital.size() == lines.size() ? points : Bills.sum(digital, Bills::pointsOfLine)),
                Check.POINTS_SPREAD,
                () -> points + " points are stored as " + order.at("purchase", "bill"));
    }

    /** No product of a run changes between physical and digital. */
    private boolean isDigital(JsonNode item, JsonNode line) {
        return item.path("digital")
                .asBoolean(rows().one(line.required("sku").asText(), "product")
                        .filter(product -> product.optional("digital").asBoolean())
                        .isPresent());
    }

    private void noteRefund(Change change, StoredRow orderBefore) {
        StoredRow refund = change.after();
        if (change.enters("order-refund", "WITHDRAWN")) {
            leftToPoints.remove(refund.subject());
        } else if (change.inserts("order-refund")
                && Evidence.asked(refund) > 0
                && Evidence.asked(refund) == Bills.refundable(orderBefore)) {
            leftToPoints.add(refund.subject());
        }
    }

    /** Other rules go by these fields. */
    private void checkRest(StoredRow order) {
        long givenBack = evidence.accepted(order.subject())
                .mapToLong(Evidence::pointsAsked)
                .sum();
        boolean alone = Bills.amountOf(order) == 0 || leftToPoints.contains(order.subject());
        require(
                order.number("points", "givenBack") == givenBack
                        && order.at("points", "payAlone").asBoolean() == alone,
                Check.POINTS_LEFT_ADD_UP,
                () -> order + " has " + order.at("points") + " after refunds of " + givenBack + " points");
    }
}
