package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.WON;
import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.console.pages.Buttons;
import dev.hanbeon.backoffice.console.pages.MoneyWords;
import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.ApiTrouble;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.RefundsApi;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.PaidAnotherWayRequest;
import dev.hanbeon.contracts.api.payment.PaidAnotherWayRequestBuilder;
import dev.hanbeon.contracts.api.payment.RefundDecisionRequest;
import dev.hanbeon.contracts.api.payment.RefundView;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.terminal.Format;
import java.util.List;

/** Settling by hand a refund that failed or is in doubt. */
final class RefundLedgerForms {
    private final Visit visit;
    private final RefundsApi ledger;
    private final RefundView refund;
    private final Form form;

    RefundLedgerForms(Visit visit) {
        this.visit = visit;
        this.ledger = visit.admin().refunds();
        this.refund = ledger.get(visit.id("order"), visit.id("refund"));
        this.form = new Form(visit, MenuItem.LEDGERS, Address.ORDER.of(refund.orderId()))
                .restingOn(ApprovalForms.standing(refund.status(), refund.generation()), MoneyWords.owed(refund))
                .showing(facts(visit, refund))
                .possibleAmong(Buttons.refund(visit, refund))
                .moving(MoneyWords.amount(visit, refund));
        List<RefundView.HistoryEntry> history = requireNonNullElse(refund.history(), List.of());
        history.forEach(entry -> form.lastChangedBy(entry.by()));
        if (!history.isEmpty()) {
            form.about.add(Panel.table(visit, history, RefundLedgerForms::row, "empty.page")
                    .titled(visit.say("history")));
        }
    }

    Form retry() {
        return form.signed().sending(answers -> ledger.retry(refund.orderId(), refund.refundId(), decision(answers)));
    }

    Form withdraw() {
        return form.dangerous()
                .moving(form.amount, "do.withdraw-refund.amount")
                .signed()
                .sending(answers -> ledger.withdraw(refund.orderId(), refund.refundId(), decision(answers)));
    }

    Form lookUp() {
        return form.signed().reporting(answers -> {
            RefundView reply = ledger.lookUp(refund.orderId(), refund.refundId(), answers.signature());
            return new FormOutcome(form.back, later -> LookupReceipt.ofRefund(later, reply));
        });
    }

    Form close() {
        return CloseForm.of(visit, form, request -> ledger.close(refund.orderId(), refund.refundId(), request));
    }

    Form paidAnotherWay() {
        long owed = requireNonNullElse(refund.owedAmount(), 0L);
        // A refund ends with less than it owes only if it is a partial one, or of a charge that Toss never made.
        boolean partial = refund.origin() == RefundOrigin.OPERATOR;
        boolean disputed = visit.admin()
                .payments()
                .find(refund.orderId())
                .map(AdminPaymentView::disputedAmount)
                .isPresent();
        if (partial || disputed) {
            form.moving("")
                    .asking("paidAmount", WON, disputed ? null : refund.owedAmount())
                    .filling("amount", "paidAmount");
        }
        return form.signedWithEvidence().sending(answers -> {
            long paid = partial || disputed ? answers.won("paidAmount") : owed;
            var request = new PaidAnotherWayRequest(
                    paid, null, refund.generation(), answers.evidence(), answers.actor(), answers.reason());
            if (disputed && paid > 0) {
                String warning = visit.say("help.refund.disputed", visit.won(owed));
                answers.confirm(new Notice("warn", warning, visit.say("refund.disputedPayment")), paid);
            }
            recordPayment(answers, request, partial && !disputed);
        });
    }

    /** What Toss refunded since a partial refund failed may have been for something else, which only a person knows. */
    private void recordPayment(Answers answers, PaidAnotherWayRequest request, boolean partial) {
        try {
            ledger.paidAnotherWay(refund.orderId(), refund.refundId(), request);
        } catch (ApiException refusal) {
            ApiTrouble trouble = new ApiTrouble(visit, refusal);
            Long meanwhile = trouble.refundedMeanwhile();
            if (!partial || meanwhile == null) {
                throw refusal;
            }
            Notice warning = new Notice("warn", trouble.notice().text(), visit.say("refund.forSomethingElse"));
            answers.confirm(warning, meanwhile, request.amount());
            ledger.paidAnotherWay(
                    refund.orderId(),
                    refund.refundId(),
                    PaidAnotherWayRequestBuilder.from(request).withRefundedMeanwhile(meanwhile));
        }
    }

    private RefundDecisionRequest decision(Answers answers) {
        return new RefundDecisionRequest(refund.generation(), answers.actor(), answers.reason());
    }

    private static ViewRow facts(Visit visit, RefundView refund) {
        return new ViewRow(visit)
                .order(refund.orderId())
                .id("refundId", refund.refundId())
                .status(refund.status(), refund.needsOperator())
                .trouble(refund.failureCode(), refund.lastError())
                .noting(visit.code(refund.methodLimit()))
                .won("owedAmount", refund.owedAmount())
                .text("foreignAmount", refund.foreignAmount() == null ? "" : Format.foreign(refund.foreignAmount()))
                .id("tossOrderId", refund.tossOrderId())
                .id("paymentKey", refund.paymentKey())
                .time("since", refund.since())
                .time("lastCallAt", refund.lastCallAt());
    }

    private static ViewRow row(Visit visit, RefundView.HistoryEntry entry) {
        return new ViewRow(visit)
                .code("kind", entry.kind())
                .noting(visit.time(entry.at()))
                .text(
                        "evidence",
                        entry.evidence() == null
                                ? entry.code()
                                : entry.evidence().description())
                .audit(entry.by());
    }
}
