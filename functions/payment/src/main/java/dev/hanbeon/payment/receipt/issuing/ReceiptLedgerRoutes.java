package dev.hanbeon.payment.receipt.issuing;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.payment.AdminCashReceiptView;
import dev.hanbeon.contracts.api.payment.CashReceiptClosingRequest;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.payment.operator.Closing;
import dev.hanbeon.payment.operator.NotSafeYet;
import dev.hanbeon.payment.operator.OperatorStatement;
import dev.hanbeon.payment.receipt.CashReceipt;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Page;
import java.time.Instant;
import java.util.List;

/** What an operator can do with cash receipts that have work open. */
public record ReceiptLedgerRoutes(Gateway gateway) {
    private static final Text RECEIPT_KEY =
            Text.matching("[!-~]{1,200}", "Toss's receiptKey: 1 to 200 ASCII characters, without spaces");

    private enum Filter {
        WORKING,
        NEEDS_OPERATOR
    }

    public static Response list(Ports ports, Request request) {
        List<String> lists = request.query("progress", Filter.class)
                .map(filter -> List.of(filter.name()))
                .orElse(List.of(CashReceipt.WORKING, LedgerState.NEEDS_OPERATOR));
        Page<CashReceipt> page = Paging.of(request).work(ports, CashReceipt.TYPE, CashReceipt.KIND, lists);
        return Response.ok(ports.transact(tx -> page.map(receipt -> view(tx, receipt.orderId()))));
    }

    /** The worker reads the gateway's list before it sends anything, so this is safe at any time. */
    public Response retry(Ports ports, Request request) {
        String orderId = request.orderId();
        Audit by = request.body(body -> Audit.withReason(request, body, ports.now()));
        GatewayClient client = gateway.connect(ports);
        ports.update(tx -> {
            CashReceipt receipt = require(tx, orderId);
            if (receipt.isFromTheWindow()) {
                throw new Problem(
                        ErrorCode.LEDGER_CONFLICT,
                        "Toss issued this receipt in its window. Cancel it in Toss's console, then close it.");
            }
            CashReceipt checked = receipt.toBeChecked(tx.now(), tx.now());
            LedgerState entry = checked.entry();
            if (entry.needsOperator()) {
                tx.put(checked.reopened(tx.now()));
            } else {
                tx.put(
                        entry.status() == LedgerState.Status.UNRESOLVED
                                ? checked.withEntry(entry.withNextAt(tx.now()))
                                : checked);
            }
            AdminAction.record(tx, orderId, AdminAction.Kind.RETRY_CASH_RECEIPT, receipt.tossOrderId(), by, null);
        });
        new ReceiptWorker(ports, client, orderId).run();
        return Response.ok(ports.transact(tx -> view(tx, orderId)));
    }

    public static Response close(Ports ports, Request request) {
        String orderId = request.orderId();
        Instant now = ports.now();
        CashReceiptClosingRequest asked = request.body(body -> new CashReceiptClosingRequest(
                body.integer("amount", 0, Long.MAX_VALUE),
                body.optionalText("receiptKey", RECEIPT_KEY),
                OperatorStatement.readEvidence(body, now),
                body.text("actor", Text.ACTOR),
                body.text("reason", Text.REASON)));
        OperatorStatement word = OperatorStatement.of(request, asked.evidence(), asked.actor(), asked.reason(), now);
        return Response.ok(ports.transact(tx -> {
            CashReceipt receipt = require(tx, orderId);
            if (!receipt.entry().needsOperator()) {
                word.requireRepeat(
                        ports,
                        AttemptId.parse(receipt.tossOrderId()).orElseThrow(),
                        AdminAction.Kind.CLOSE_CASH_RECEIPT,
                        new Problem(ErrorCode.LEDGER_CONFLICT, "This cash receipt does not wait for an operator."));
                return view(tx, orderId);
            }
            ReceiptStanding standing = ReceiptStanding.of(tx, orderId);
            standing.guard();
            // Settles the race with a retry, and with another operator.
            tx.put(
                    receipt.isFromTheWindow()
                            ? closedInConsole(receipt, asked, standing)
                            : closed(receipt, asked, standing));
            word.record(tx, orderId, AdminAction.Kind.CLOSE_CASH_RECEIPT, receipt.tossOrderId());
            return view(tx, orderId);
        }));
    }

    /** We cannot cancel the window's receipt, so it is closed only once it is in step. */
    private static CashReceipt closedInConsole(
            CashReceipt receipt, CashReceiptClosingRequest asked, ReceiptStanding standing) {
        if (asked.amount() != standing.kept()) {
            throw Problem.about(
                            ErrorCode.LEDGER_CONFLICT,
                            "amount",
                            "must be the " + standing.kept()
                                    + " won that the shop keeps. Cancel the rest in Toss's console first")
                    .with("expectedAmount", standing.kept());
        }
        return receipt.fromTheWindow(0, standing.tx().now());
    }

    private static CashReceipt closed(CashReceipt receipt, CashReceiptClosingRequest asked, ReceiptStanding standing) {
        Tx tx = standing.tx();
        Instant safeAt = receipt.entry().quietFrom(tx.settings());
        if (receipt.call() != null && asked.evidence().observedAt().isBefore(safeAt)) {
            throw NotSafeYet.until(
                            "A call to Toss can take effect until " + NotSafeYet.wholeSecond(safeAt)
                                    + ". Look again then.",
                            safeAt,
                            tx.now())
                    .with("field", "evidence.observedAt");
        }
        CashReceipt.Issue issue = receipt.issue();
        long most = issue == null ? standing.payment().agreed().amount() : issue.amount();
        if (asked.amount() > most) {
            throw Problem.outOfRange("amount", 0, most);
        }
        CashReceipt stated;
        if (issue != null) {
            stated = receipt.standingAt(asked.amount());
        } else if (asked.amount() == 0) {
            stated = receipt.failed(Closing.CODE);
        } else if (asked.receiptKey() != null) {
            stated = receipt.issued(new CashReceipt.Issue(asked.receiptKey(), asked.amount(), null, null));
        } else {
            throw Problem.invalid("receiptKey", "is required, because Toss never confirmed this receipt");
        }
        CashReceipt settled = stated.withCheckFrom(null)
                .listedOn(asked.evidence().observedAt())
                .reopened(tx.now());
        return settled.amount() > standing.kept() ? settled : settled.rested();
    }

    private static CashReceipt require(Tx tx, String orderId) {
        return CashReceipt.find(tx, orderId).orElseThrow(() -> Problem.notFound("cash receipt in the ledger"));
    }

    private static AdminCashReceiptView view(Tx tx, String orderId) {
        return ReceiptStanding.of(tx, orderId).adminView().orElseThrow();
    }
}
