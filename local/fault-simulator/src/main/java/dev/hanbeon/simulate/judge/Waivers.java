package dev.hanbeon.simulate.judge;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.ApiRequest;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.RunListener;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulators.toss.CallRecord;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the judge lets pass because Hanbeon cannot have known of it. Each waiver names the very charge or cancel that it
 * excuses, and {@code WaiversTest} holds it to that.
 */
final class Waivers implements RunListener {
    static final String PAYOUT = "POST /admin/refunds/{orderId}/{refundId}/paid-another-way";

    static final String WITHDRAWAL = "POST /admin/refunds/{orderId}/{refundId}/withdraw";

    static final String RETRY = "POST /admin/refunds/{orderId}/{refundId}/retry";

    /** Toss takes a confirm for this long after the buyer authenticated. */
    private static final Duration CONFIRM_WINDOW = Duration.ofMinutes(10);

    private final Evidence evidence;

    /** The transaction keys of the cancels that a webhook has told us of. */
    private final Set<String> hinted = new HashSet<>();

    /** The transaction keys that operators have typed in, rightly or wrongly. */
    private final Set<String> typed = new HashSet<>();

    /** By invocation: when a request to record a payment by hand asked Toss. */
    private final Map<Integer, Instant> lookups = new HashMap<>();

    /** By order: when Toss was asked before its first payment by hand. */
    private final Map<String, Instant> lastLooks = new HashMap<>();

    /** By order: the refunds that an operator has ended without Toss. */
    private final Map<String, Set<String>> endedByHand = new HashMap<>();

    /** By order: how much less than was asked its operators chose to pay by hand. */
    private final Map<String, Long> forgone = new HashMap<>();

    /** By order: the payment key of a charge that an operator vouched for, and that Toss had not made in won. */
    private final Map<String, String> vouched = new HashMap<>();

    /** The orders of which an operator has accepted that Toss lacks the charge. */
    private final Set<String> writtenOff = new HashSet<>();

    /** The payment keys of the payments that Toss has shown without their lists of cancels. */
    private final Set<String> unlisted = new HashSet<>();

    /** The payment keys of the charges that an operator booked, or that Toss had shown like that before their entry. */
    private final Set<String> bookedBlind = new HashSet<>();

    /** The ids of the refunds that an operator has retried or paid by hand. */
    private final Set<String> carriedOn = new HashSet<>();

    Waivers(Evidence evidence) {
        this.evidence = evidence;
    }

    @Override
    public void replied(ApiExchange exchange) {
        JsonNode told = exchange.request().path("data");
        if (exchange.route().equals("POST /webhooks/toss")
                && exchange.succeeded()
                && told.path("status").asText().endsWith("CANCELED")) {
            told.path("cancels")
                    .forEach(cancel -> hinted.add(cancel.path("transactionKey").asText()));
        }
    }

    @Override
    public void cancelsLeftOut(String paymentKey) {
        unlisted.add(paymentKey);
        evidence.atToss(paymentKey)
                .filter(charge -> evidence.entries(charge, "CHARGE").findAny().isEmpty())
                .ifPresent(charge -> bookedBlind.add(paymentKey));
    }

    @Override
    public void sent(Invocation by, Transport.Call call) {
        if (by.serves(PAYOUT).isPresent()) {
            lookups.put(by.number(), evidence.now());
        }
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        by.serves("POST /admin/refunds/{orderId}/{refundId}/close")
                .ifPresent(ask -> typed.add(ask.body().path("transactionKey").asText()));
        by.serves(PAYOUT)
                .filter(ask -> changes.stream().anyMatch(change -> Evidence.records(change, "PAID_ANOTHER_WAY")))
                .ifPresent(ask -> paidByHand(ask, lastLook(by)));
        for (Change change : changes) {
            StoredRow row = change.after();
            if (change.enters("refund", "WITHDRAWN")) {
                endByHand(row.subject(), row.text("refundId"));
            } else if (Evidence.records(change, "RETRY_REFUND") || Evidence.records(change, "PAID_ANOTHER_WAY")) {
                by.serves(RETRY, PAYOUT).ifPresent(ask -> carriedOn.add(ask.parameter("refundId")));
            } else if (Evidence.records(change, "DISMISS_RECHECK")) {
                writtenOff.add(row.subject());
            } else if (change.enters("payment", "APPROVED")) {
                by.serves("POST /admin/approvals/{tossOrderId}/close")
                        .filter(ask -> ask.body().required("outcome").asText().equals("SUCCEEDED"))
                        .ifPresent(ask -> takeOperatorsWord(row, ask));
            }
        }
    }

    /** When this request asked Toss. One that did not ask is excused nothing that came before it. */
    Instant lastLook(Invocation payout) {
        return lookups.getOrDefault(payout.number(), evidence.now());
    }

    /** Whether Toss lacks the order's charge: it is only an operator's word, or a deposit that the bank took back. */
    boolean isLackedByToss(String orderId) {
        String paymentKey = vouched.get(orderId);
        return (paymentKey != null && lacksWon(evidence.atToss(paymentKey).orElseThrow()))
                || evidence.ownCharges(orderId).stream()
                        .filter(charge -> charge.account() != null)
                        .anyMatch(deposit ->
                                lacksWon(evidence.atToss(deposit.paymentKey()).orElseThrow()));
    }

    /** Whether this is an operator's word for a charge in won, which Toss made in another currency. */
    boolean wasMisread(SimulatedPayment charge) {
        return charge.isInWon()
                && charge.paymentKey().equals(vouched.get(Evidence.orderOf(charge)))
                && !evidence.atToss(charge.paymentKey()).orElseThrow().isInWon();
    }

    boolean isWrittenOff(String orderId) {
        return writtenOff.contains(orderId);
    }

    /** Whether Toss charged after it had declined the same payment, or after its window and beyond the margin. */
    boolean wasUnforeseeable(SimulatedPayment charge) {
        Stream<CallRecord> confirms = evidence.calls(charge, Operation.CONFIRM);
        return confirms.filter(CallRecord::acted).count() > 1 || landedBeyondMargin(charge);
    }

    /** It landed beyond the margin and after the last lookup, so only a comparison with Toss's list can find it. */
    boolean isUnseenOrphan(SimulatedPayment charge) {
        return evidence.isOrphan(charge)
                && landedBeyondMargin(charge)
                && evidence.entries(charge, "CHARGE").findAny().isEmpty()
                && isUnseen(charge);
    }

    /** It was booked on an operator's word before Toss made it, and no lookup has shown it since. */
    boolean isBookedUnseen(SimulatedPayment charge) {
        return charge.paymentKey().equals(vouched.get(Evidence.orderOf(charge))) && isUnseen(charge);
    }

    /**
     * It was booked without Toss's tax-free amount. Before a reply that tells it had been recorded, it was emptied or an
     * operator ended its lookups.
     */
    boolean hidesItsTaxFreeAmount(SimulatedPayment charge) {
        String attempt = charge.orderId().substring(charge.orderId().lastIndexOf('_') + 1);
        return bookedBlind.contains(charge.paymentKey())
                && (unlisted.contains(charge.paymentKey()) || isWrittenOff(Evidence.orderOf(charge)))
                && evidence.rows().about(Evidence.orderOf(charge), "payment").stream()
                        .noneMatch(payment -> payment.has("refunds", "notes", "taxFree", attempt));
    }

    /** Nothing of ours waited for it and its webhook never arrived, so only the comparison or a lookup can find it. */
    boolean hasUnseenRefund(SimulatedPayment charge) {
        long unseen = Evidence.sum(evidence.unbooked(charge)
                .filter(cancel -> cancel.fromConsole() || strays(charge).anyMatch(cancel::equals))
                .filter(cancel -> !hinted.contains(cancel.transactionKey())));
        return unseen > 0 && Evidence.sum(evidence.unbooked(charge)) > bookedUnderOtherKeys(charge);
    }

    /** Whether this cancel took effect more than a margin after its call arrived. */
    boolean isLate(SimulatedPayment charge, SimulatedPayment.Cancel cancel) {
        return !cancel.fromConsole()
                && lateCalls(charge, Operation.CANCEL)
                        .map(call -> Duration.between(cancel.at(), requireNonNull(call.finishedAt())))
                        .anyMatch(gap -> gap.abs().toSeconds() == 0);
    }

    /**
     * What late cancels have paid for refunds that an operator had ended in another way, and what an operator chose to
     * pay all the same when the bank turned such a cancel away.
     */
    long strayed(SimulatedPayment charge) {
        return Evidence.sum(strays(charge))
                + Evidence.sum(charge.cancels().stream()
                        .filter(cancel -> cancel.status() != SimulatedPayment.CancelStatus.DONE)
                        .filter(cancel -> carriedOn.contains(ownRowOf(cancel)) && isLate(charge, cancel)));
    }

    /** Whether nobody asked for this refund, which only stands for a cancel that Toss has taken back. */
    boolean standsForAReturnedCancel(StoredRow refund) {
        return evidence.cancelsOfItsCharge(refund).stream()
                .anyMatch(cancel -> cancel.status() == SimulatedPayment.CancelStatus.ABORTED
                        && ownRowOf(cancel).equals(refund.text("refundId")));
    }

    /** The id of the row that follows a cancel of ours which its own refund no longer waits for. */
    static String ownRowOf(SimulatedPayment.Cancel cancel) {
        return "part-" + Keys.digest(cancel.transactionKey()).substring(0, 12);
    }

    /** The cancels that came after the look on which a payment by hand rested: late ones, and the console's. */
    Stream<SimulatedPayment.Cancel> unknowable(SimulatedPayment charge) {
        Instant look = lastLooks.get(Evidence.orderOf(charge));
        return look == null
                ? Stream.empty()
                : Evidence.finished(charge)
                        .filter(cancel -> !cancel.at().isBefore(look))
                        .filter(cancel -> cancel.fromConsole() || isLate(charge, cancel));
    }

    /** The most by which a buyer may get back more than the charge. */
    long paidTwice(SimulatedPayment charge) {
        return Math.min(evidence.paidAnotherWay(charge), Evidence.sum(unknowable(charge)));
    }

    long forgone(SimulatedPayment charge) {
        return forgone.getOrDefault(Evidence.orderOf(charge), 0L);
    }

    /**
     * What is recorded under a key that an operator mistyped or gave for several cancels, or under none because Toss left
     * its list out.
     */
    long bookedUnderOtherKeys(SimulatedPayment charge) {
        return evidence.entries(charge, "REFUND")
                .filter(entry -> isUnderOtherKey(charge, entry))
                .mapToLong(entry -> entry.number("amount")
                        - Evidence.sum(Evidence.finished(charge)
                                .filter(cancel -> cancel.transactionKey().equals(entry.text("transactionKey")))))
                .sum();
    }

    boolean isUnderOtherKey(SimulatedPayment charge, StoredRow entry) {
        String key = entry.optional("transactionKey").asText("");
        return entry.has("transactionKey")
                && (key.startsWith("unlisted") || typed.contains(key))
                && charge.cancels().stream()
                        .filter(cancel -> cancel.transactionKey().equals(key))
                        .allMatch(cancel -> cancel.status() == SimulatedPayment.CancelStatus.DONE
                                && cancel.amount() < entry.number("amount"));
    }

    /** By then someone may have made it in Toss's console, so an operator decides on a corrected call. */
    boolean hasWaitedPastItsLimit(StoredRow refund) {
        return !evidence.now()
                .isBefore(Instant.parse(refund.text("entry", "since")).plus(evidence.earliestHandOver()));
    }

    /** An operator gives a cancel's amount, and not its tax-free part. */
    boolean wasTypedIn(StoredRow entry) {
        return typed.contains(entry.optional("transactionKey").asText(""));
    }

    /** Every rule then takes that one payment as charged, for the amount that the operator gave. */
    private void takeOperatorsWord(StoredRow payment, ApiRequest word) {
        bookedBlind.add(payment.text("approval", "charge", "paymentKey"));
        evidence.atToss(payment.text("approval", "charge", "paymentKey"))
                .filter(real -> lacksWon(real) && real.orderId().equals(word.parameter("tossOrderId")))
                .ifPresent(real -> {
                    vouched.put(payment.subject(), real.paymentKey());
                    long amount = word.body().required("transactionAmount").asLong();
                    evidence.moneyMoved(new SimulatedPayment(
                            real.paymentKey(),
                            real.orderId(),
                            real.orderName(),
                            SimulatedPayment.WON,
                            amount,
                            payment.number("terms", "taxFreeAmount"),
                            real.card(),
                            real.wholeOnly(),
                            real.authenticatedAt(),
                            SimulatedPayment.Status.DONE,
                            null,
                            new SimulatedPayment.Charge(
                                    word.body().path("transactionKey").asText(), amount, evidence.now()),
                            List.of(),
                            null,
                            real.account()));
                });
    }

    private Stream<SimulatedPayment.Cancel> strays(SimulatedPayment charge) {
        return endedByHand.getOrDefault(Evidence.orderOf(charge), Set.of()).stream()
                .flatMap(refundId -> Evidence.cancelsFor(refundId, charge))
                .filter(cancel -> isLate(charge, cancel));
    }

    private static boolean lacksWon(SimulatedPayment payment) {
        return payment.charge() == null || !payment.isInWon();
    }

    private void endByHand(String orderId, String refundId) {
        endedByHand.computeIfAbsent(orderId, unused -> new HashSet<>()).add(refundId);
    }

    private void paidByHand(ApiRequest ask, Instant look) {
        String orderId = ask.parameter("orderId");
        String refundId = ask.parameter("refundId");
        lastLooks.putIfAbsent(orderId, look);
        endByHand(orderId, refundId);
        if (refundId.equals("full")) {
            // Paying all that is left also covers the failed refunds of parts, whose cancels may yet land.
            evidence.rows().about(orderId, "refund").stream()
                    .filter(refund -> refund.status().equals("FAILED"))
                    .forEach(refund -> endByHand(orderId, refund.text("refundId")));
        }
        if (refundId.equals("full") && evidence.ownCharges(orderId).stream().anyMatch(this::wasMisread)) {
            evidence.strikeOff(orderId);
        }
        if (ask.body().has("amount")) {
            long paid = ask.body().required("amount").asLong();
            evidence.accepted(orderId, refundId)
                    .forEach(refund -> forgone.merge(orderId, Evidence.asked(refund) - paid, Long::sum));
        }
    }

    private boolean isUnseen(SimulatedPayment charge) {
        Instant chargedAt = requireNonNull(charge.charge()).at();
        return evidence.calls(charge, Operation.LOOKUP)
                .noneMatch(call -> call.status() == 200 && call.receivedAt().isAfter(chargedAt));
    }

    private boolean landedBeyondMargin(SimulatedPayment charge) {
        return lateCalls(charge, Operation.CONFIRM).findAny().isPresent()
                && !requireNonNull(charge.charge())
                        .at()
                        .isBefore(charge.authenticatedAt().plus(CONFIRM_WINDOW));
    }

    /** The design assumes that there are none. */
    private Stream<CallRecord> lateCalls(SimulatedPayment payment, Operation operation) {
        return evidence.calls(payment, operation)
                .filter(call -> call.acted()
                        && requireNonNull(call.finishedAt())
                                .isAfter(call.receivedAt()
                                        .plus(evidence.settings().margin())));
    }
}
