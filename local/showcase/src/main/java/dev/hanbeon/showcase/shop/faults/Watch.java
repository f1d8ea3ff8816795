package dev.hanbeon.showcase.shop.faults;

import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.order.CompensationStatus;
import dev.hanbeon.contracts.api.order.CompensationView;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.DepositView;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.PaymentStatus;
import dev.hanbeon.showcase.story.CallEffect;
import dev.hanbeon.simulators.toss.Books;
import dev.hanbeon.simulators.toss.CallRecord;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One order as Hanbeon's ledgers have it, beside what the simulator's own books say really happened. */
public record Watch(OrderFacts ours, List<SimulatedPayment> payments, List<CallRecord> calls, Books books) {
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
                        .toList(),
                attempts.stream()
                        .flatMap(attempt -> books.callsOf(attempt).stream())
                        .sorted(Comparator.comparingInt(CallRecord::sequence))
                        .toList(),
                books);
    }

    public List<SimulatedPayment> charges() {
        return payments.stream().filter(payment -> payment.charged() > 0).toList();
    }

    /** The order's latest virtual account. */
    public Optional<SimulatedPayment> account() {
        return payments.stream()
                .filter(payment -> payment.card().equals(Card.VIRTUAL_ACCOUNT))
                .reduce((earlier, later) -> later);
    }

    public List<ApprovalView> approvals() {
        return ours.payment() == null ? List.of() : ours.payment().attempts();
    }

    /** The row of an open account is {@code UNRESOLVED} too, though nothing is in doubt. */
    public static Enum<?> statusOf(ApprovalView approval) {
        DepositView deposit = approval.deposit();
        boolean waits =
                deposit != null && deposit.inDoubtSince() == null && approval.status() == LedgerStatus.UNRESOLVED;
        return waits ? PaymentStatus.WAITING_FOR_DEPOSIT : approval.status();
    }

    public @Nullable CompensationStatus compensation() {
        CompensationView compensation = ours.order().compensation();
        return compensation == null ? null : compensation.status();
    }

    /** The latest few, and every one that changed something. */
    public List<CallRecord> notableCalls() {
        return IntStream.range(0, calls.size())
                .filter(i -> i >= calls.size() - LATEST_CALLS
                        || effectOf(calls.get(i)).isPresent())
                .mapToObj(calls::get)
                .toList();
    }

    public Optional<CallEffect> effectOf(CallRecord call) {
        return CallEffect.of(call, books);
    }

    public long charged() {
        return charges().stream().mapToLong(SimulatedPayment::charged).sum();
    }

    public int refunds() {
        return (int) charges().stream()
                .flatMap(payment -> payment.cancels().stream())
                .filter(cancel -> cancel.status() == SimulatedPayment.CancelStatus.DONE)
                .count();
    }

    public long refunded() {
        return charges().stream().mapToLong(SimulatedPayment::refunded).sum();
    }

    /** The charge that Toss's console could still refund. */
    public Optional<SimulatedPayment> refundable() {
        return charges().stream().filter(charge -> charge.kept() > 0).findFirst();
    }
}
