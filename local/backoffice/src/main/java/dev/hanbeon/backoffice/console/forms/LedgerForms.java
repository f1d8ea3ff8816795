package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.backoffice.console.pages.Buttons;
import dev.hanbeon.backoffice.console.pages.Columns;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.RawFacts;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.platform.http.Problem;
import java.util.List;
import java.util.function.BiFunction;

/** Settling refunds, approvals and rechecks by hand. */
final class LedgerForms {
    private static final List<TableColumn> FACTS = List.of(
            TableColumn.order(),
            TableColumn.id("refundId"),
            TableColumn.status(),
            Columns.TROUBLE,
            TableColumn.won("owedAmount"),
            Columns.FOREIGN,
            Columns.NOT_AT_TOSS,
            TableColumn.id("tossOrderId"),
            TableColumn.id("paymentKey"),
            TableColumn.time("since"),
            TableColumn.time("lastCallAt"));

    private static final List<TableColumn> HISTORY = List.of(
            TableColumn.code("kind").noting(TableColumn.time("at")),
            TableColumn.of(
                    "evidence",
                    (visit, line) -> Cell.of(line.at("/evidence/description")
                            .asText(line.path("code").asText()))),
            TableColumn.audit("by"));

    /** A ledger's row, and the start of a form about it. */
    private record Subject(String route, JsonNode row, Form form) {}

    private LedgerForms() {}

    static Form retryRefund(Visit visit) {
        return decide(visit, "/retry");
    }

    static Form withdrawRefund(Visit visit) {
        Form form = decide(visit, "/withdraw").dangerous();
        return form.moving(form.amount, "do.withdraw-refund.amount");
    }

    static Form lookUpRefund(Visit visit) {
        return lookUp(visit, refund(visit), TossAnswer::aboutRefund);
    }

    static Form lookUpApproval(Visit visit) {
        return lookUp(visit, approval(visit), TossAnswer::aboutCharge);
    }

    static Form paidAnotherWay(Visit visit) {
        Subject refund = refund(visit);
        JsonNode owed = refund.row().path("owedAmount");
        // A refund ends with less than it owes only if it is a partial one, or of a charge that Toss never made.
        boolean partial = refund.row().path("origin").asText().equals("OPERATOR");
        boolean disputed =
                visit.admin().get(path("/admin/payments/{}", visit.id("order"))).has("disputedAmount");
        if (partial || disputed) {
            Field amount = Field.of(visit, "paidAmount", Field.Kind.WON);
            refund.form()
                    .moving("")
                    .asking(disputed ? amount : amount.startingAs(owed))
                    .filling("amount", "paidAmount");
        }
        return withEvidence(visit, refund).sending(answers -> {
            Long paid = partial || disputed ? answers.won("paidAmount") : Long.valueOf(owed.asLong());
            ObjectNode body = guarded(refund, answers.signatureWithEvidence()).put("amount", paid);
            if (disputed && body.path("amount").asLong() > 0) {
                String warning = visit.say("help.refund.disputed", visit.won(owed));
                answers.confirm(
                        new Notice("warn", warning, visit.say("refund.disputedPayout"), List.of()),
                        body.path("amount"));
            }
            payOut(visit, answers, refund.route() + "/paid-another-way", body, partial && !disputed);
        });
    }

    /** What Toss refunded since a partial refund failed may have been for something else, which only a person knows. */
    private static void payOut(Visit visit, Answers answers, String route, ObjectNode body, boolean partial) {
        try {
            visit.admin().post(route, body);
        } catch (ApiException refusal) {
            JsonNode meanwhile = refusal.problem().path("refundedMeanwhile");
            if (!partial || !meanwhile.isNumber()) {
                throw refusal;
            }
            String warning = Notice.of(visit, refusal).text();
            answers.confirm(
                    new Notice("warn", warning, visit.say("refund.forSomethingElse"), List.of()),
                    meanwhile,
                    body.path("amount"));
            visit.admin().post(route, body.set("refundedMeanwhile", meanwhile));
        }
    }

    static Form dismissRecheck(Visit visit) {
        JsonNode approval = attempt(visit);
        JsonNode payment = visit.admin()
                .get(path("/admin/payments/{}", approval.path("orderId").asText()));
        JsonNode recheck = payment.path("rechecks")
                .valueStream()
                .filter(open -> open.path("tossOrderId").equals(approval.path("tossOrderId")))
                .findFirst()
                .orElseGet(() -> approval.<ObjectNode>deepCopy().put("status", "DONE"));
        JsonNode missing = recheck.at("/notAtToss/amount");
        Form form = about(visit, recheck, Basis.of(recheck, "status", "notAtToss"))
                .possibleAmong(visit, Buttons.recheck(visit, recheck))
                .lastChangedBy(Columns.lastAudit(payment.path("actions").valueStream(), "by"))
                .moving(missing.isNumber() ? visit.won(missing) : "", "label.notAtToss");
        String route = path("/admin/rechecks/{}", visit.id("attempt"));
        return withEvidence(visit, new Subject(route, recheck, form))
                .sending(answers -> visit.admin()
                        .post(
                                route + "/dismiss",
                                answers.signatureWithEvidence().put("expectedNotAtToss", missing.asLong())));
    }

    static Form closeRefund(Visit visit) {
        return close(visit, refund(visit));
    }

    static Form closeApproval(Visit visit) {
        return close(visit, approval(visit));
    }

    /** Something that is done to a failed refund on an operator's word alone. */
    private static Form decide(Visit visit, String verb) {
        Subject refund = refund(visit);
        return refund.form()
                .signed(visit)
                .sending(answers -> visit.admin().post(refund.route() + verb, guarded(refund, answers.signature())));
    }

    private static ObjectNode guarded(Subject refund, ObjectNode body) {
        return body.set("expectedGeneration", refund.row().path("generation"));
    }

    private static Form lookUp(Visit visit, Subject subject, BiFunction<Visit, JsonNode, Notice> receipt) {
        return subject.form().signed(visit).reporting(answers -> {
            JsonNode reply = visit.admin().post(subject.route() + "/lookup", answers.signature());
            return new FormOutcome(subject.form().back, later -> receipt.apply(later, reply));
        });
    }

    private static Form withEvidence(Visit visit, Subject subject) {
        return subject.form().dangerous().askingForEvidence(visit).signed(visit);
    }

    private static Form close(Visit visit, Subject subject) {
        return subject.form()
                .dangerous()
                .asking(
                        Field.choice(visit, "outcome", "SUCCEEDED", "FAILED"),
                        Field.of(visit, "transactionKey", Field.Kind.TEXT).optional(),
                        Field.of(visit, "transactionAt", Field.Kind.TIME).optional(),
                        Field.of(visit, "transactionAmount", Field.Kind.WON).optional())
                .askingForEvidence(visit)
                .signed(visit)
                .sending(answers -> {
                    if (answers.require("outcome").equals("SUCCEEDED")) {
                        answers.require("transactionKey");
                        answers.require("transactionAt");
                        answers.require("transactionAmount");
                    }
                    ObjectNode body = answers.signatureWithEvidence()
                            .put("outcome", answers.text("outcome"))
                            .put("transactionKey", answers.text("transactionKey"))
                            .put("transactionAt", answers.time("transactionAt"))
                            .put("transactionAmount", answers.won("transactionAmount"));
                    visit.admin().post(subject.route() + "/close", body.removeNulls(), answers.key());
                });
    }

    private static Subject refund(Visit visit) {
        String route = path("/admin/refunds/{}/{}", visit.id("order"), visit.id("refund"));
        JsonNode refund = visit.admin().get(route);
        List<JsonNode> history = refund.path("history").valueStream().toList();
        Form form = about(visit, refund, standing(refund).and(Columns.amountOf(refund)))
                .possibleAmong(visit, Buttons.refund(visit, refund))
                .lastChangedBy(Columns.lastAudit(history.stream(), "by"))
                .moving(Columns.REFUND_AMOUNT.cell().apply(visit, refund).text());
        if (!history.isEmpty()) {
            form.showing(Panel.table(visit, history, HISTORY, "empty.page").titled(visit.say("history")));
        }
        return new Subject(route, refund, form);
    }

    private static Subject approval(Visit visit) {
        JsonNode approval = attempt(visit);
        return new Subject(
                path("/admin/approvals/{}", visit.id("attempt")),
                approval,
                about(visit, approval, standing(approval))
                        .possibleAmong(visit, Buttons.approval(visit, approval))
                        .moving(visit.won(approval.path("amount"))));
    }

    /** An open row changes hands with every automatic lookup, which tells an operator nothing new. */
    private static Basis standing(JsonNode row) {
        return RawFacts.isOpen(row) ? Basis.NONE : Basis.of(row, "status", "generation");
    }

    private static JsonNode attempt(Visit visit) {
        JsonNode approval = visit.admin()
                .get(path("/admin/payments?tossOrderId={}", visit.id("attempt")))
                .at("/items/0/approval");
        if (approval.isMissingNode()) {
            throw Problem.notFound("attempt");
        }
        return approval;
    }

    private static Form about(Visit visit, JsonNode row, Basis basis) {
        return new Form(
                        MenuItem.LEDGERS,
                        path("/console/orders/{}", row.path("orderId").asText()),
                        basis)
                .showing(Panel.facts(visit, row, FACTS));
    }
}
