package dev.hanbeon.simulate.judge;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.ApiRequest;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.StoredRow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** P2 at the support desk: a request is accepted once and as it was asked for, or is refused for a true reason. */
final class RefundRequestRule extends Rule {
    static final String ROUTE = "POST /admin/orders/{orderId}/refunds";

    /** The refund that each Idempotency-Key made. */
    private final Map<String, String> made = new HashMap<>();

    RefundRequestRule(Bench bench) {
        super(bench);
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        for (Change change : changes) {
            StoredRow refund = change.after();
            if (change.inserts("order-refund") && refund.has("request")) {
                Optional<ApiRequest> ask = by.serves(ROUTE);
                require(
                        ask.isPresent() && made.putIfAbsent(ask.get().scopedKey(), refund.text("refundId")) == null,
                        Check.ONE_REFUND_A_KEY,
                        () -> by + " made " + refund);
                ask.ifPresent(asked -> accepted(asked, refund, changes));
            }
        }
    }

    @Override
    public void replied(ApiExchange exchange) {
        if (exchange.route().equals("GET /admin/orders/{orderId}") && exchange.succeeded()) {
            long shown = exchange.number("refundableAmount");
            require(
                    evidence.since(exchange.ask().at(), exchange.text("orderId"), "order")
                            .anyMatch(order -> shown == (Evidence.isPaid(order) ? Bills.refundable(order) : 0)),
                    Check.REFUNDABLE_SHOWN,
                    () -> exchange.path() + " shows " + shown);
        }
        if (!exchange.route().equals(ROUTE) || exchange.isUnclear()) {
            return;
        }
        ApiRequest ask = exchange.ask();
        if (exchange.succeeded()) {
            require(exchange.text("refundId").equals(made.get(ask.scopedKey())), Check.SAME_REFUND, exchange::path);
        } else {
            require(
                    evidence.since(ask.at(), ask.parameter("orderId"), "order")
                            .anyMatch(order -> new RefundQuote(order, ask.body())
                                    .refusals()
                                    .contains(exchange.code())),
                    Check.REFUND_REFUSED_TRULY,
                    () -> ask.path() + " " + ask.body() + " got " + exchange.reply());
        }
    }

    private void accepted(ApiRequest ask, StoredRow refund, List<Change> changes) {
        require(
                changes.stream()
                        .filter(change -> change.after().is("order") && change.before() != null)
                        .map(change -> new RefundQuote(requireNonNull(change.before()), ask.body()))
                        .anyMatch(quote -> quote.refusals().isEmpty() && quote.isMetBy(refund.at("request"))),
                Check.ACCEPTED_AS_ASKED,
                () -> ask.body() + " became " + refund.at("request"));
    }
}
