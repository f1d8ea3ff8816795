package dev.hanbeon.payment.receipt.issuing;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.payment.gateway.CashReceiptClient;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.payment.gateway.GatewayReceipt;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.receipt.CashReceipt;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Key;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The sweep's steps: a cash receipt that has work to do, and a day whose results are to be read. */
public record ReceiptTimers(Gateway gateway) {
    public void onDue(Ports ports, Key key) {
        GatewayClient client = gateway.connect(ports);
        if (key.pk().equals(ReceiptDay.PARTITION)) {
            readResults(ports, client, key);
        } else {
            new ReceiptWorker(ports, client, PaymentKeys.orderIdOf(key)).run();
        }
    }

    /** It needs no claim, as it only asks for checks. */
    private static void readResults(Ports ports, GatewayClient client, Key key) {
        ReceiptDay day = ports.rows().get(ReceiptDay.TYPE, key).orElseThrow();
        while (day.isDue(ports.now()) && client.hasTime()) {
            ReceiptDay before = day;
            CashReceiptClient.Listed page = client.cashReceipts().list(day.date(), day.cursor());
            if (page.error() != null) {
                ports.log()
                        .warn("Toss did not list the cash receipts of " + day.date() + ": " + page.error(), null, null);
            }
            ReceiptDay after = page.error() == null
                    ? day.pageRead(page.next(), checkSurprises(ports, page.rows()), ports.now())
                    : day.unread(ports.now());
            day = ports.transact(tx -> {
                if (tx.get(ReceiptDay.TYPE, key).orElseThrow().equals(before)) {
                    tx.put(after);
                }
                return tx.get(ReceiptDay.TYPE, key).orElseThrow();
            });
        }
    }

    /** Has each receipt checked that was turned down, or that we do not know. Returns whether one of ours is pending. */
    private static boolean checkSurprises(Ports ports, List<GatewayReceipt> rows) {
        Map<Key, List<GatewayReceipt>> byReceipt = new LinkedHashMap<>();
        rows.forEach(row -> CashReceipt.attemptOf(row.reference())
                .ifPresent(attempt -> byReceipt
                        .computeIfAbsent(CashReceipt.keyOf(attempt.orderId()), unused -> new ArrayList<>())
                        .add(row)));
        boolean pending = false;
        for (CashReceipt receipt : ports.transact(tx -> tx.getAll(CashReceipt.TYPE, byReceipt.keySet()))
                .values()) {
            List<GatewayReceipt> listed = requireNonNull(byReceipt.get(receipt.key()));
            pending |= listed.stream().anyMatch(GatewayReceipt::pending);
            if (!receipt.isFromTheWindow() && listed.stream().anyMatch(row -> isSurprise(receipt, row))) {
                ports.update(tx -> CashReceipt.find(tx, receipt.orderId())
                        .filter(current -> !current.isFromTheWindow())
                        .ifPresent(current -> tx.put(current.toBeChecked(tx.now(), tx.now()))));
            }
        }
        return pending;
    }

    private static boolean isSurprise(CashReceipt receipt, GatewayReceipt row) {
        CashReceipt.Issue issue = receipt.issue();
        boolean known = issue != null && issue.receiptKey().equals(row.receiptKey());
        return row.cancel() ? row.hasFailed() : known == row.hasFailed();
    }
}
