package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.RunListener;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.Tables;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulators.stores.StorePurchase;
import dev.hanbeon.simulators.toss.Books;
import dev.hanbeon.simulators.toss.CallRecord;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.SimulatedCashReceipt;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the rules may look at, Toss's books and the stored rows, and the terms in which they speak of it. */
final class Evidence implements RunListener {
    /** The rows on which a request is accepted or refused. */
    private static final Set<String> REMEMBERED = Set.of("order", "product", "coupon", "shipping-fee", "stock");

    private record Replaced(StoredRow row, Instant at) {}

    private final World world;
    private final LotBooks lots;
    /** By order, then by key and currency: a foreign charge that an operator vouched for as won counts as two. */
    private final Map<String, Map<String, SimulatedPayment>> charges = new HashMap<>();

    private final Map<String, List<Replaced>> past = new HashMap<>();

    /** Each as its order's id and its own. */
    private final Set<List<String>> withdrawn = new HashSet<>();

    /** The orders whose charge in won was an operator's misreading, and whose refund of it an operator has ended. */
    private final Set<String> struckOff = new HashSet<>();

    /** By Toss order id: each deposit that the bank took back before it was booked, as it stood. */
    private final Map<String, SimulatedPayment> reversed = new HashMap<>();

    Evidence(World world) {
        this.world = world;
        this.lots = new LotBooks(world);
    }

    /** The one spelling of text that names a thing. */
    static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    static String orderOf(SimulatedPayment payment) {
        return payment.orderId().substring(0, payment.orderId().lastIndexOf('_'));
    }

    /** Whether a row's record of an attempt names this payment, by both its key and its order id. */
    private static boolean names(StoredRow row, JsonNode charge, SimulatedPayment payment) {
        return payment.paymentKey().equals(charge.required("paymentKey").asText())
                && payment.orderId()
                        .equals(row.subject() + "_" + charge.required("attempt").asInt());
    }

    static boolean refunds(StoredRow refund, SimulatedPayment charge) {
        return names(refund, refund.at("charge"), charge) && refund.has("charge", "currency") != charge.isInWon();
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        for (Change change : changes) {
            // A lookup's answer can be overtaken by the reversal. What is booked counts as a charge that Toss lacks.
            if (change.inserts("money") && change.after().text("kind").equals("CHARGE")) {
                Optional.ofNullable(reversed.remove(
                                change.after().subject() + "_" + change.after().number("attempt")))
                        .ifPresent(this::moneyMoved);
            }
        }
        changes.forEach(this::changed);
    }

    @Override
    public void depositReversed(SimulatedPayment payment) {
        if (entries(payment, "CHARGE").findAny().isEmpty()) {
            Optional.ofNullable(charges.get(orderOf(payment)))
                    .map(ofOrder -> ofOrder.remove(payment.paymentKey() + " " + payment.currency()))
                    .ifPresent(deposit -> reversed.put(payment.orderId(), deposit));
        }
    }

    @Override
    public void changed(Change change) {
        if (change.enters("refund", "WITHDRAWN")) {
            withdrawn.add(List.of(change.after().subject(), change.after().text("refundId")));
        }
        if (REMEMBERED.contains(change.after().row().type())) {
            replacedBy(change)
                    .ifPresent(before -> past.computeIfAbsent(change.after().subject(), unused -> new ArrayList<>())
                            .add(new Replaced(before, now())));
        }
    }

    @Override
    public void moneyMoved(SimulatedPayment charge) {
        reversed.remove(charge.orderId());
        charges.computeIfAbsent(orderOf(charge), unused -> new LinkedHashMap<>())
                .put(charge.paymentKey() + " " + charge.currency(), charge);
    }

    LotBooks lots() {
        return lots;
    }

    Tables rows() {
        return world.tables();
    }

    /** Each state that a row has had since that time. A request may have been decided on any of them. */
    Stream<StoredRow> since(Instant time, String subject, String type) {
        return Stream.concat(
                past.getOrDefault(subject, List.of()).stream()
                        .filter(old -> old.row().is(type) && !old.at().isBefore(time))
                        .map(Replaced::row),
                rows().one(subject, type).or(() -> spelledOtherwise(subject, type)).stream());
    }

    /** The row that stood for the same thing before this change. */
    Optional<StoredRow> replacedBy(Change change) {
        StoredRow row = change.after();
        return Optional.ofNullable(change.before())
                .or(() -> spelledOtherwise(row.subject(), row.row().type()));
    }

    /** What an earlier release stored under the decomposed spelling of this name, if it has two. */
    Optional<StoredRow> spelledOtherwise(String name, String type) {
        String decomposed = Normalizer.normalize(name, Normalizer.Form.NFD);
        return decomposed.equals(composed(name)) ? Optional.empty() : rows().one(decomposed, type);
    }

    Instant now() {
        return world.now();
    }

    Settings settings() {
        return world.settings();
    }

    Optional<SimulatedPayment> atToss(String paymentKey) {
        return world.toss().books().payment(paymentKey);
    }

    List<SimulatedPayment.Cancel> cancelsOfItsCharge(StoredRow refund) {
        return atToss(refund.text("charge", "paymentKey"))
                .map(SimulatedPayment::cancels)
                .orElse(List.of());
    }

    /** Whether what Toss says of this refund's transfer could be left over from another, or from an earlier try. */
    boolean sharesItsWord(StoredRow refund) {
        return cancelsOfItsCharge(refund).size() > 1 || refund.number("calls", "retries") > 0;
    }

    /** The numbers of the refund accounts that this order's buyer has entered in Toss's widget. */
    List<String> enteredAtToss(String orderId) {
        return world.toss().books().payments().stream()
                .filter(payment -> orderOf(payment).equals(orderId))
                .flatMap(payment -> world.toss().enteredRefundAccount(payment.paymentKey()).stream())
                .toList();
    }

    List<Books.Settlement> settlements() {
        return world.toss().books().settlements();
    }

    List<SimulatedCashReceipt> cashReceipts() {
        return world.toss().books().cashReceipts();
    }

    boolean hasOwnCashReceipt(SimulatedPayment payment) {
        return world.toss().books().hasOwnCashReceipt(payment);
    }

    /** The books of Google Play and the App Store. */
    List<StorePurchase> atStores() {
        return world.hasStores() ? world.stores().purchases() : List.of();
    }

    /** Every payment of this order that Toss has charged, as of its last movement of money. */
    List<SimulatedPayment> charges(String orderId) {
        return List.copyOf(charges.getOrDefault(orderId, Map.of()).values());
    }

    /** The charges that are not orphans. There should be one at most. */
    List<SimulatedPayment> ownCharges(String orderId) {
        return charges(orderId).stream().filter(charge -> !isOrphan(charge)).toList();
    }

    /** A charge in another currency, or on an attempt that is recorded as failed. */
    boolean isOrphan(SimulatedPayment charge) {
        return !charge.isInWon()
                || rows().about(orderOf(charge), "failed-attempt").stream()
                        .anyMatch(failed -> names(failed, failed.at("approval", "charge"), charge));
    }

    Stream<CallRecord> calls(SimulatedPayment payment, Operation operation) {
        return world.toss().books().calls().stream()
                .filter(call ->
                        call.operation() == operation && payment.paymentKey().equals(call.paymentKey()));
    }

    /** The money entries of one kind, {@code CHARGE} or {@code REFUND}, that belong to this charge and have arrived. */
    Stream<StoredRow> entries(SimulatedPayment charge, String kind) {
        return rows().about(orderOf(charge), "money").stream()
                .filter(entry -> entry.text("kind").equals(kind)
                        && !entry.has("transit")
                        && entry.has("currency") != charge.isInWon()
                        && charge.orderId().equals(entry.subject() + "_" + entry.number("attempt")));
    }

    /** The youngest that a row can be when it passes its limit, as two clocks that are both off may count it. */
    Duration earliestHandOver() {
        return settings().unresolvedLimit().minus(World.MAX_SKEW.multipliedBy(2));
    }

    /** What an operator has paid back outside Toss. */
    long paidAnotherWay(SimulatedPayment charge) {
        return paidAnotherWay(charge, "amount");
    }

    long paidAnotherWay(SimulatedPayment charge, String part) {
        return sum(entries(charge, "REFUND").filter(entry -> !entry.has("transactionKey")), part);
    }

    long returned(SimulatedPayment charge) {
        return charge.refunded() + paidAnotherWay(charge) + struckOff(charge);
    }

    void strikeOff(String orderId) {
        struckOff.add(orderId);
    }

    /** What counts as given back without an entry, since it was never paid in won. */
    long struckOff(SimulatedPayment charge) {
        return struckOff.contains(orderOf(charge)) && !isOrphan(charge) ? charge.charged() : 0;
    }

    /** Whether the order has a charge of its own, and the buyer has all of it back. */
    boolean isRepaid(String orderId) {
        List<SimulatedPayment> own = ownCharges(orderId);
        return !own.isEmpty() && own.stream().allMatch(charge -> returned(charge) >= charge.charged());
    }

    /** Whether the buyer has back whatever paid for the order, but for points that its cancellation would return. */
    boolean isAllBack(StoredRow order) {
        return (Bills.isPaidByPointsAlone(order) || isRepaid(order.subject())) && !Bills.standsOnPoints(order);
    }

    /** The partial refunds that Order has accepted. */
    Stream<StoredRow> accepted(String orderId) {
        return rows().about(orderId, "order-refund").stream().filter(row -> row.has("request"));
    }

    Stream<StoredRow> accepted(String orderId, String refundId) {
        return accepted(orderId).filter(row -> row.text("refundId").equals(refundId));
    }

    static long asked(StoredRow accepted) {
        return accepted.optional("request", "share", "amount").asLong(0);
    }

    static long pointsAsked(StoredRow accepted) {
        return accepted.optional("request", "points").asLong(0);
    }

    Stream<JsonNode> returnedItems(String orderId) {
        return accepted(orderId).flatMap(row -> row.optional("request", "items").valueStream());
    }

    /** What people have chosen to give back of a charge whose order stands: at the support desk, or in Toss's console. */
    long granted(SimulatedPayment charge) {
        return promised(orderOf(charge)) + inConsole(charge);
    }

    /** The sum of the accepted refunds that no operator has withdrawn. */
    long promised(String orderId) {
        return accepted(orderId)
                .filter(refund -> !withdrawn.contains(List.of(orderId, refund.text("refundId"))))
                .mapToLong(Evidence::asked)
                .sum();
    }

    static long inConsole(SimulatedPayment charge) {
        return sum(finished(charge).filter(SimulatedPayment.Cancel::fromConsole));
    }

    static Stream<SimulatedPayment.Cancel> finished(SimulatedPayment charge) {
        return charge.cancels().stream().filter(cancel -> cancel.status() == SimulatedPayment.CancelStatus.DONE);
    }

    static long sum(Stream<SimulatedPayment.Cancel> cancels) {
        return cancels.mapToLong(SimulatedPayment.Cancel::amount).sum();
    }

    static long sum(Stream<StoredRow> rows, String... field) {
        return rows.mapToLong(row -> row.number(field)).sum();
    }

    /** The finished cancels whose reason names this refund. */
    static Stream<SimulatedPayment.Cancel> cancelsFor(String refundId, SimulatedPayment charge) {
        return finished(charge).filter(cancel -> cancel.reason().contains(":" + refundId + "]"));
    }

    /** The finished cancels that have no money entry under their own key. */
    Stream<SimulatedPayment.Cancel> unbooked(SimulatedPayment charge) {
        return finished(charge)
                .filter(cancel -> entries(charge, "REFUND")
                        .noneMatch(entry ->
                                entry.optional("transactionKey").asText("").equals(cancel.transactionKey())));
    }

    /** Whether this is the record of an operator's action of that kind. */
    static boolean records(Change change, String kind) {
        return change.inserts("admin-action") && change.after().text("kind").equals(kind);
    }

    static boolean hasEnded(StoredRow refund) {
        return refund.status().equals("SUCCEEDED") || refund.status().equals("WITHDRAWN");
    }

    boolean isCancelled(String orderId) {
        return rows().status(orderId, "order").equals("CANCELLED");
    }

    static boolean isPaid(StoredRow order) {
        return List.of("PAID", "PREPARING", "SHIPPED", "DELIVERED").contains(order.status());
    }

    /** The approvals and refunds that nothing but an operator will move. */
    List<StoredRow> handedOver() {
        return Stream.concat(rows().all("payment").stream(), rows().all("refund").stream())
                .filter(row -> row.isListedAs("NEEDS_OPERATOR") || row.isListedAs("FAILED"))
                .toList();
    }
}
