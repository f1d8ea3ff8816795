package dev.hanbeon.simulate.judge;

import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.Tables;
import dev.hanbeon.simulators.toss.SimulatedCashReceipt;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A cash payment has one receipt at most, which stands at what the shop keeps. Its buyer's number goes nowhere else. */
final class CashReceiptRule extends Rule {
    private static final String TYPE = "cash-receipt";

    private final Set<String> numbers = new HashSet<>();

    CashReceiptRule(Bench bench) {
        super(bench);
    }

    static Stream<StoredRow> waitingForOperator(Tables rows) {
        return rows.all(TYPE).stream().filter(receipt -> receipt.isListedAs("NEEDS_OPERATOR"));
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        by.serves("POST /v1/payments/{orderId}/cash-receipt", "POST /admin/payments/{orderId}/cash-receipt")
                .ifPresent(
                        ask -> numbers.add(ask.body().required("identityNumber").asText()));
        for (Change change : changes) {
            StoredRow row = change.after();
            if (!(row.is(TYPE) && row.status().equals("IN_PROGRESS"))) {
                wrote("a row of type " + row.row().type(), row.row().body());
            }
        }
    }

    @Override
    public void replied(ApiExchange exchange) {
        if (!numbers.isEmpty()) {
            wrote("the reply to " + exchange.route(), exchange.reply().toString());
        }
    }

    @Override
    public void wrote(String where, String text) {
        for (String number : numbers) {
            require(!text.contains(number), Check.IDENTITY_STAYS_PRIVATE, () -> where + " holds " + number);
        }
    }

    @Override
    void atRest() {
        for (StoredRow payment : rows().all("payment")) {
            String orderId = payment.subject();
            List<SimulatedCashReceipt> all = atToss(orderId);
            long standing = 0;
            for (SimulatedCashReceipt one : all) {
                boolean earned = one.cancel() || (standing == 0 && earnsOne(payment));
                require(
                        earned,
                        Check.ONE_CASH_RECEIPT,
                        () -> orderId + " was issued " + one.orderId() + " among " + amounts(all));
                standing += one.signedAmount();
            }
        }
    }

    @Override
    void settled(StoredRow order) {
        String orderId = order.subject();
        StoredRow receipt =
                rows().one(orderId, TYPE).filter(row -> row.has("request")).orElse(null);
        if (receipt == null) {
            return;
        }
        List<SimulatedCashReceipt> all = atToss(orderId);
        long stands = all.stream().mapToLong(SimulatedCashReceipt::signedAmount).sum();
        require(
                stands == receipt.number("amount")
                        && (stands > 0) == receipt.status().equals("ISSUED")
                        && !receipt.status().equals("IN_PROGRESS"),
                Check.CASH_RECEIPT_SHOWN_TRULY,
                () -> receipt + " has " + receipt.number("amount") + ", and Toss " + amounts(all));
        long kept = kept(orderId);
        // A dispute cancels it for good, and an erasure ends a request.
        boolean mayLack = rows().one(orderId, "dispute").isPresent()
                || List.of("BUYER_ERASED", "CLOSED_BY_OPERATOR")
                        .contains(receipt.optional("failureCode").asText(""));
        require(
                stands == kept || (stands == 0 && mayLack),
                Check.CASH_RECEIPT_IN_STEP,
                () -> orderId + " keeps " + kept + ", and its cash receipt is " + amounts(all));
    }

    private long kept(String orderId) {
        if (rows().one(orderId, "dispute")
                .filter(dispute -> dispute.number("missingAmount") > 0)
                .isPresent()) {
            return 0;
        }
        return evidence.ownCharges(orderId).stream()
                .mapToLong(charge -> Math.max(0, charge.charged() - evidence.returned(charge)))
                .sum();
    }

    private boolean earnsOne(StoredRow payment) {
        return evidence.atToss(
                        payment.optional("approval", "charge", "paymentKey").asText(""))
                .filter(paid -> paid.card().earnsCashReceipt() && !evidence.hasOwnCashReceipt(paid))
                .isPresent();
    }

    private List<SimulatedCashReceipt> atToss(String orderId) {
        return evidence.cashReceipts().stream()
                .filter(one -> one.orderId().startsWith(orderId + "_"))
                .toList();
    }

    private static List<Long> amounts(List<SimulatedCashReceipt> all) {
        return all.stream().map(SimulatedCashReceipt::signedAmount).toList();
    }
}
