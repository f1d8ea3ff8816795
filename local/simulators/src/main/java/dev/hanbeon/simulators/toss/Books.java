package dev.hanbeon.simulators.toss;

import dev.hanbeon.simulators.toss.SimulatedPayment.CancelStatus;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** What really happened at Toss. Each method returns an immutable value as of the clock's present time. */
public final class Books {
    /** Counts and sums, of the won that moved. Other currencies are left out. */
    public record Totals(int charges, long charged, int refunds, long refunded) {
        public long kept() {
            return charged - refunded;
        }
    }

    /** What Toss pays for a charge or, with negative figures, takes back for a cancel. The fee includes its VAT. */
    public record Settlement(
            String orderId,
            String transactionKey,
            long amount,
            long fee,
            long feeVat,
            LocalDate soldDate,
            LocalDate paidOutDate) {
        public long payout() {
            return amount - fee;
        }
    }

    private final Timekeeper timeline;
    private final Ledger ledger;
    private final Calls calls;
    private final SettlementList settlements;
    private final CashReceiptBook cashReceipts;
    private final PaymentJson json;

    Books(
            Timekeeper timeline,
            Ledger ledger,
            Calls calls,
            SettlementList settlements,
            CashReceiptBook cashReceipts,
            PaymentJson json) {
        this.cashReceipts = cashReceipts;
        this.json = json;
        this.timeline = timeline;
        this.ledger = ledger;
        this.calls = calls;
        this.settlements = settlements;
    }

    public Optional<SimulatedPayment> payment(String paymentKey) {
        return timeline.get(unused -> Optional.ofNullable(ledger.find(paymentKey)));
    }

    /** Every authentication under one Toss order id, oldest first. */
    public List<SimulatedPayment> paymentsOf(String orderId) {
        return timeline.get(unused -> ledger.ofOrder(orderId));
    }

    /** Every payment, oldest first. */
    public List<SimulatedPayment> payments() {
        return timeline.get(unused -> ledger.all());
    }

    public Totals totals() {
        List<SimulatedPayment> paid = payments().stream()
                .filter(payment -> payment.charge() != null && payment.isInWon())
                .toList();
        long refunds = paid.stream()
                .flatMap(payment -> payment.cancels().stream())
                .filter(cancel -> cancel.status() == CancelStatus.DONE)
                .count();
        return new Totals(
                paid.size(),
                paid.stream().mapToLong(SimulatedPayment::charged).sum(),
                Math.toIntExact(refunds),
                paid.stream().mapToLong(SimulatedPayment::refunded).sum());
    }

    /** The settlements in won that Toss lists by now, oldest first. */
    public List<Settlement> settlements() {
        return timeline.get(settlements::inWon);
    }

    /** What was issued and cancelled through the API, oldest first. */
    public List<SimulatedCashReceipt> cashReceipts() {
        return timeline.get(unused -> cashReceipts.all());
    }

    /** Whether Toss issued a cash receipt with this payment, because its buyer asked in the window. */
    public boolean hasOwnCashReceipt(SimulatedPayment payment) {
        return json.hasCashReceipt(payment);
    }

    /** Every call to one of the API's operations, in order of arrival. */
    public List<CallRecord> calls() {
        return callsFrom(0);
    }

    /** The calls about one Toss order id, in order of arrival. */
    public List<CallRecord> callsOf(String orderId) {
        return timeline.get(unused -> calls.logOf(orderId));
    }

    /** The calls from this sequence number on, for a judge that reads the log as it grows. */
    public List<CallRecord> callsFrom(int sequence) {
        return timeline.get(unused -> calls.logFrom(sequence));
    }
}
