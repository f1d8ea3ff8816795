package dev.hanbeon.showcase.shop.faults;

import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.order.CompensationStatus;
import dev.hanbeon.contracts.api.order.CompensationView;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.simulators.toss.Books;
import dev.hanbeon.simulators.toss.CallRecord;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One order as Hanbeon's ledgers have it, beside what the simulator's own books say really happened. */
public record Watch(OrderFacts ours, List<SimulatedPayment> charges, List<CallRecord> calls) {
    private static final int LATEST_CALLS = 6;

    public static Watch of(String orderId, HanbeonClient admin, Books books) {
        OrderFacts ours = OrderFacts.read(admin, orderId);
        long opened = ours.payment() == null ? 0 : ours.payment().attemptsOpened();
        List<String> attempts = LongStream.rangeClosed(1, opened)
                .mapToObj(number -> orderId + "_" + number)
                .toList();
        return new Watch(
                ours,
                attempts.stream()
                        .flatMap(attempt -> books.paymentsOf(attempt).stream())
                        .filter(payment -> payment.charged() > 0)
                        .toList(),
                attempts.stream()
                        .flatMap(attempt -> books.callsOf(attempt).stream())
                        .sorted(Comparator.comparingInt(CallRecord::sequence))
                        .toList());
    }

    public List<ApprovalView> approvals() {
        return ours.payment() == null ? List.of() : ours.payment().attempts();
    }

    public @Nullable CompensationStatus compensation() {
        CompensationView compensation = ours.order().compensation();
        return compensation == null ? null : compensation.status();
    }

    /** The latest few, and every one that moved money. */
    public List<CallRecord> notableCalls() {
        return IntStream.range(0, calls.size())
                .filter(i -> i >= calls.size() - LATEST_CALLS || movedMoney(calls.get(i)))
                .mapToObj(calls::get)
                .toList();
    }

    /** A decline changes a payment too, but has a code. */
    public static boolean movedMoney(CallRecord call) {
        return call.acted() && call.code() == null;
    }

    public long charged() {
        return charges.stream().mapToLong(SimulatedPayment::charged).sum();
    }

    public int refunds() {
        return charges.stream().mapToInt(charge -> charge.cancels().size()).sum();
    }

    public long refunded() {
        return charges.stream().mapToLong(SimulatedPayment::refunded).sum();
    }

    /** The charge that Toss's console could still refund. */
    public Optional<SimulatedPayment> refundable() {
        return charges.stream().filter(charge -> charge.kept() > 0).findFirst();
    }
}
