package dev.hanbeon.backoffice.console.forms;

import dev.hanbeon.backoffice.console.pages.Buttons;
import dev.hanbeon.backoffice.console.pages.MoneyWords;
import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.client.PaymentsApi;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.PaymentHitView;
import dev.hanbeon.contracts.api.payment.RecheckDismissalRequest;
import dev.hanbeon.contracts.api.payment.RecheckView;
import dev.hanbeon.platform.http.Problem;
import java.util.List;

/** Settling by hand a charge that is in doubt, or the recheck of one. */
final class ApprovalForms {
    private final Visit visit;
    private final PaymentsApi payments;
    private final ApprovalView approval;
    private final Form form;

    ApprovalForms(Visit visit) {
        this.visit = visit;
        this.payments = visit.admin().payments();
        this.approval = payments.withTossOrderId(visit.id("attempt"))
                .first()
                .map(PaymentHitView::approval)
                .orElseThrow(() -> Problem.notFound("attempt"));
        this.form = new Form(visit, MenuItem.LEDGERS, Address.ORDER.of(approval.orderId()));
    }

    /** An open row changes hands with every automatic lookup, which tells an operator nothing new. */
    static List<Object> standing(LedgerStatus status, long generation) {
        return OrderFacts.isOpen(status) ? List.of() : List.of(status, generation);
    }

    Form lookUp() {
        return aboutApproval().signed().reporting(answers -> {
            ApprovalView reply = payments.lookUpApproval(approval.tossOrderId(), answers.signature());
            return new FormOutcome(form.back, later -> LookupReceipt.ofCharge(later, reply));
        });
    }

    Form close() {
        return CloseForm.of(visit, aboutApproval(), request -> payments.closeApproval(approval.tossOrderId(), request));
    }

    Form dismissRecheck() {
        AdminPaymentView payment = payments.find(approval.orderId()).orElseThrow(() -> Problem.notFound("payment"));
        payment.actions().forEach(action -> form.lastChangedBy(action.by()));
        // A payment lists only the rechecks that are not done.
        RecheckView recheck = payment.rechecks().stream()
                .filter(open -> open.tossOrderId().equals(approval.tossOrderId()))
                .findFirst()
                .orElse(null);
        ViewRow facts = new ViewRow(visit).order(approval.orderId());
        if (recheck == null) {
            return form.showing(withAttempt(facts.status(RecheckView.Status.DONE)))
                    .possibleIf(false)
                    .signedWithEvidence();
        }
        Cell missing = MoneyWords.notAtToss(visit, recheck);
        long expected = recheck.notAtToss() == null ? 0 : recheck.notAtToss().amount();
        facts.status(recheck.status())
                .figure("notAtToss", missing)
                .id("tossOrderId", recheck.tossOrderId())
                .id("paymentKey", recheck.paymentKey())
                .time("since", recheck.since());
        return form.restingOn(recheck.status(), recheck.notAtToss())
                .showing(facts)
                .possibleIf(recheck.status() != RecheckView.Status.DONE)
                .moving(missing.text(), "label.notAtToss")
                .signedWithEvidence()
                .sending(answers -> payments.dismissRecheck(
                        recheck.tossOrderId(),
                        new RecheckDismissalRequest(answers.evidence(), answers.actor(), answers.reason(), expected)));
    }

    private Form aboutApproval() {
        ViewRow facts = new ViewRow(visit).order(approval.orderId()).status(approval);
        return form.restingOn(standing(approval.status(), approval.generation()))
                .showing(withAttempt(facts))
                .possibleAmong(Buttons.approval(visit, approval))
                .moving(visit.won(approval.amount()));
    }

    private ViewRow withAttempt(ViewRow facts) {
        return facts.trouble(approval.failureCode(), approval.lastError())
                .id("tossOrderId", approval.tossOrderId())
                .id("paymentKey", approval.paymentKey())
                .time("since", approval.since())
                .time("lastCallAt", approval.lastCallAt());
    }
}
