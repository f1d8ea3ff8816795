package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.payment.AdminCashReceiptView;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.CashReceiptView;
import java.util.List;
import java.util.Objects;

/** A cash receipt on the console's pages, with what can be done to it. */
public final class CashReceiptRows {
    private CashReceiptRows() {}

    public static List<Link> buttons(Visit visit, AdminCashReceiptView row) {
        if (row.progress() != AdminCashReceiptView.Progress.NEEDS_OPERATOR) {
            return List.of();
        }
        List<String> actions = isFromTheWindow(row)
                ? List.of("close-cash-receipt")
                : List.of("retry-cash-receipt", "close-cash-receipt");
        return Buttons.links(visit, actions, "order={}", row.orderId());
    }

    public static ViewRow facts(Visit visit, AdminCashReceiptView row) {
        CashReceiptView receipt = row.receipt();
        return new ViewRow(visit)
                .status(receipt.status())
                .text("receiptOrigin", visit.say("cashReceipt." + (isFromTheWindow(row) ? "window" : "request")))
                .code("receiptType", receipt.type())
                .id("identityNumber", receipt.maskedIdentityNumber())
                .won("receiptAmount", receipt.amount())
                .won("keptAmount", row.keptAmount())
                .id("issueNumber", receipt.issueNumber())
                .id("tossOrderId", row.tossOrderId())
                .trouble(receipt.failureCode(), row.lastError());
    }

    static ViewRow inLedger(Visit visit, AdminCashReceiptView row) {
        return new ViewRow(visit)
                .order(row.orderId())
                .noting(row.tossOrderId())
                .status(row.progress())
                .trouble(null, row.lastError())
                .won("receiptAmount", row.receipt().amount())
                .won("keptAmount", row.keptAmount())
                .time("since", row.since())
                .time("nextAt", row.nextAt())
                .buttons(buttons(visit, row));
    }

    static Need need(Visit visit, AdminCashReceiptView row) {
        return new Need(
                Address.ORDER.of(row.orderId()),
                Cell.of(row.orderId()),
                Objects.requireNonNullElse(row.since(), visit.now()),
                row.progress() == AdminCashReceiptView.Progress.NEEDS_OPERATOR,
                row.lastError(),
                visit.won(row.keptAmount()),
                buttons(visit, row));
    }

    static void addTo(ConsolePage page, Visit visit, AdminPaymentView payment) {
        if (Boolean.TRUE.equals(payment.canRequestCashReceipt())) {
            page.actions.add(visit.action("issue-cash-receipt", "order={}", payment.orderId()));
        }
        AdminCashReceiptView row = payment.cashReceipt();
        if (row == null) {
            return;
        }
        page.addFacts("label.cashReceipt", facts(visit, row));
        if (row.progress() == AdminCashReceiptView.Progress.NEEDS_OPERATOR) {
            String key = isFromTheWindow(row) ? "help.cashReceipt.window" : "help.cashReceipt";
            page.notices.add(new Notice(
                    "bad", visit.say(key, visit.won(row.keptAmount())), visit.say(key + ".next"), buttons(visit, row)));
        }
    }

    private static boolean isFromTheWindow(AdminCashReceiptView row) {
        return row.receipt().origin() == CashReceiptView.Origin.WINDOW;
    }
}
