package dev.hanbeon.simulate.judge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import dev.hanbeon.stack.cloud.Lambda;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** P6: every service ends with the same story, and what waits for an operator has a true cause and a gauge. */
final class FinalityRule extends Rule {
    /** The latest age that each gauge reported. */
    private final Map<String, Double> ages = new HashMap<>();

    private final Set<String> closedByOperator = new HashSet<>();

    /** The keys of the payments of which a bank has turned a refund away. */
    private final Set<String> bounced = new HashSet<>();

    FinalityRule(Bench bench) {
        super(bench);
    }

    @Override
    public void threw(Lambda lambda, Throwable cause) {
        require(
                false,
                Check.NO_HANDLER_THROWS,
                () -> lambda + " threw " + cause + " at "
                        + Arrays.stream(cause.getStackTrace())
                                .filter(frame -> frame.getClassName().startsWith("dev.hanbeon."))
                                .findFirst()
                                .orElse(null));
    }

    @Override
    public void moneyMoved(SimulatedPayment payment) {
        if (payment.isDeposited()
                && payment.cancels().stream()
                        .map(SimulatedPayment.Cancel::status)
                        .anyMatch(status -> status == SimulatedPayment.CancelStatus.BOUNCED
                                || status == SimulatedPayment.CancelStatus.ABORTED)) {
            bounced.add(payment.paymentKey());
        }
    }

    @Override
    public void measured(Lambda lambda, Metric metric, String kind, double value) {
        if (metric == Metric.OLDEST_AGE_SECONDS) {
            ages.put(kind, value);
        }
    }

    @Override
    public void changed(Change change) {
        StoredRow row = change.after();
        if (Evidence.records(change, "CLOSE_AS_FAILED")) {
            closedByOperator.add(row.subject() + " " + row.text("subject"));
        } else if (Evidence.records(change, "RETRY_REFUND")) {
            closedByOperator.remove(row.subject() + " " + row.text("subject"));
        }
        if (change.entersList("NEEDS_OPERATOR") && !row.is("cash-receipt")) {
            JsonNode entry = row.is("payment") ? row.at("approval", "entry") : row.at("entry");
            require(
                    (ageOf(row).compareTo(evidence.earliestHandOver()) >= 0
                                    && (entry.has("lastError") || wasAnswered(row, entry)))
                            || (row.status().equals("IN_TRANSIT") && evidence.sharesItsWord(row) && hasBounced(row)),
                    Check.HANDED_OVER_IN_TIME,
                    () -> row + ": " + entry);
        }
    }

    @Override
    void settled(StoredRow order) {
        String orderId = order.subject();
        boolean paid = Evidence.isPaid(order);
        boolean charged = !evidence.ownCharges(orderId).isEmpty();
        require(paid || order.status().equals("CANCELLED"), Check.ORDER_ENDS, order::toString);
        expect(order, "reservation", paid ? List.of("CONFIRMED") : List.of("RELEASED", "REJECTED"));
        expect(order, "compensation", List.of(!paid && charged ? "RESOLVED" : ""));
        if (charged) {
            expect(order, "payment", List.of(paid && !evidence.isRepaid(orderId) ? "APPROVED" : "REFUNDED"));
        } else {
            expect(order, "payment", paid ? List.of("") : List.of("CLOSED", "FAILED"));
        }
        require(
                !evidence.isAllBack(order) || !List.of("PAID", "PREPARING").contains(order.status()),
                Check.REPAID_IS_CANCELLED,
                order::toString);
        for (StoredRow refund : rows().about(orderId, "refund")) {
            require(Evidence.hasEnded(refund), Check.REFUND_ENDS, refund::toString);
        }
        rows().one(orderId, "reservation")
                .ifPresent(reservation -> require(
                        !reservation.has("detection") || reservation.has("detection", "resolvedAt"),
                        Check.DETECTION_RESOLVED,
                        reservation::toString));
    }

    @Override
    void atRest() {
        for (StoredRow row : evidence.handedOver()) {
            require(
                    !row.status().equals("FAILED") || wasRefused(row),
                    Check.FAILS_FOR_CAUSE,
                    () -> row + " with " + row.optional("result", "failureCode").asText(""));
            double least = (double) ageOf(row)
                    .minus(evidence.settings().sweepInterval().multipliedBy(2))
                    .toSeconds();
            double age = ages.getOrDefault(gaugeOf(row), 0.0);
            require(age > 0 && age >= least, Check.WAIT_HAS_A_GAUGE, row::toString);
        }
    }

    /** A refund has no error to show once Toss has answered a lookup after its last cancel. */
    private boolean wasAnswered(StoredRow row, JsonNode entry) {
        Instant lastCall = Instant.parse(
                        entry.path("lastCallAt").asText(entry.required("since").asText()))
                .minus(World.MAX_SKEW);
        return row.is("refund")
                && evidence.atToss(row.text("charge", "paymentKey")).stream()
                        .flatMap(charge -> evidence.calls(charge, Operation.LOOKUP))
                        .anyMatch(call ->
                                call.status() == 200 && !call.receivedAt().isBefore(lastCall));
    }

    private boolean wasRefused(StoredRow refund) {
        SimulatedPayment charge = evidence.charges(refund.subject()).stream()
                .filter(one -> Evidence.refunds(refund, one))
                .findFirst()
                .orElseThrow();
        String code = refund.optional("result", "failureCode").asText("");
        boolean explained = switch (code) {
            case "EXCEEDS_BALANCE" -> refund.number("part", "amount") > charge.charged() - evidence.returned(charge);
            case "NOT_ALLOWED_PARTIAL_REFUND" ->
                !charge.isPartialCancelable() && refund.number("result", "amount") < charge.charged();
            case "TRANSFER_FAILED" -> hasBounced(refund);
            case "TRANSFER_RETURNED" -> waivers.standsForAReturnedCancel(refund);
            case "CURRENCY_NOT_KRW" -> waivers.wasMisread(charge);
            default -> false;
        };
        return explained
                || closedByOperator.contains(refund.subject() + " " + refund.text("refundId"))
                || evidence.calls(charge, Operation.CANCEL).anyMatch(call -> code.equals(call.code()));
    }

    private boolean hasBounced(StoredRow refund) {
        return bounced.contains(refund.text("charge", "paymentKey"));
    }

    private static String gaugeOf(StoredRow waiting) {
        return (waiting.is("payment") ? "approval" : "refund")
                + (waiting.isListedAs("FAILED") ? "-failed" : "-needs-operator");
    }

    private Duration ageOf(StoredRow listed) {
        return Duration.between(Keys.timeOf(requireNonNull(listed.row().work()).sort()), evidence.now());
    }

    /** An empty status stands for no row. */
    private void expect(StoredRow order, String type, List<String> statuses) {
        String status = rows().status(order.subject(), type);
        require(
                statuses.contains(status),
                Check.ENDS_IN_STEP,
                () -> order + " has " + (status.isEmpty() ? "no " + type : type + " " + status));
    }
}
