package dev.hanbeon.payment.admin;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.approval.ApprovalLedger;
import dev.hanbeon.payment.approval.ApprovalReconciler;
import dev.hanbeon.payment.approval.Verdict;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.FailedAttempt;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.payment.operator.Closing;
import dev.hanbeon.payment.operator.OperatorStatement;
import dev.hanbeon.payment.operator.Precedent;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.payment.reconcile.Rechecker;
import dev.hanbeon.payment.toss.TossClient;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import java.util.Objects;
import java.util.Optional;

/** What an operator can do with the approval ledger. A row is named by its {@code tossOrderId}. */
public final class ApprovalRoutes {
    private ApprovalRoutes() {}

    public static Response list(Ports ports, Request request) {
        return Paging.reply(ApprovalList.page(ports, LedgerViews.lists(request), Paging.of(request)));
    }

    /** Asks Toss at once, unless a worker holds the approval, and says what came of that. */
    public static Response lookUp(Ports ports, Request request) {
        AttemptId attempt = AttemptId.inPathOf(request);
        Audit by = request.body(body -> Audit.withReason(request, body, ports.now()));
        TossClient toss = new TossClient(ports);
        boolean open = ports.transact(tx -> {
            boolean settled = view(tx, attempt).status() == LedgerState.Status.SUCCEEDED
                    || view(tx, attempt).status() == LedgerState.Status.FAILED;
            if (settled) {
                Recheck.request(tx, attempt.orderId(), attempt.number(), tx.now());
            }
            AdminAction.record(tx, attempt.orderId(), AdminAction.Kind.LOOK_UP, attempt.tossOrderId(), by, null);
            return !settled;
        });
        Optional<GatewayAnswer> answer = open
                ? ApprovalReconciler.lookUpNow(ports, toss, attempt.orderId())
                : new Rechecker()
                        .lookUpIfDue(ports, Recheck.keyOf(attempt.orderId(), attempt.number()));
        ObjectNode reply = (ObjectNode) Json.tree(Json.write(ports.transact(tx -> view(tx, attempt))));
        answer.ifPresent(given -> reply.put("tossAnswer", given.code()));
        return Response.ok(reply.put(
                "lookup",
                answer.map(given -> given.isInformative() ? "ANSWERED" : "NO_ANSWER")
                        .orElse("NOT_ASKED")));
    }

    public static Response close(Ports ports, Request request) {
        AttemptId attempt = AttemptId.inPathOf(request);
        Closing closing = Closing.read(request, ports.now());
        return Response.ok(ports.transact(tx -> {
            LedgerViews.ApprovalView before = view(tx, attempt);
            if (before.status() == closing.outcome()) {
                requireRepeat(ports, tx, attempt, closing);
                return before;
            }
            if (before.status() == LedgerState.Status.FAILED) {
                throw new Problem(
                        ErrorCode.LEDGER_CONFLICT,
                        "This attempt has FAILED. If Toss charged it, look it up: the charge is then refunded.");
            }
            ApprovalLedger ledger = new ApprovalLedger(tx, attempt.orderId());
            Approval approval = ledger.payment().confirmed();
            closing.requireSafe(approval.entry(), approval.decisiveAt(tx.settings()), tx);
            // Settles the race with a reconciler's claim; one whose lease has ended loses its generation.
            tx.put(ledger.payment().withEntry(LedgerState::overruled));
            if (closing.trace() == null) {
                ledger.fail(new Verdict.NotCharged(FailedAttempt.Cause.NOT_CHARGED, Closing.CODE, true));
            } else {
                closing.requireAmount(approval.charge().amount(), "Check that it is this attempt's charge.");
                ledger.succeed(closing.trace(), null);
                Recheck.request(tx, attempt.orderId(), attempt.number(), tx.now());
            }
            closing.record(tx, attempt.orderId(), attempt.tossOrderId());
            return view(tx, attempt);
        }));
    }

    private static void requireRepeat(Ports ports, Tx tx, AttemptId attempt, Closing closing) {
        TransactionDetails reported = closing.trace();
        Problem stands = new Problem(ErrorCode.LEDGER_CONFLICT, "This attempt has " + closing.outcome() + " already.");
        Precedent.requireSame(ports, attempt, closing.kind(), new OperatorStatement(closing.evidence(), closing.by()), stands);
        if (reported != null
                && tx.get(MoneyEntry.TYPE, MoneyEntry.keyOfCharge(attempt.orderId(), attempt.number()))
                        .filter(charge -> Objects.equals(charge.transactionKey(), reported.transactionKey()))
                        .isEmpty()) {
            throw stands.with("field", "transactionKey");
        }
    }

    

    private static LedgerViews.ApprovalView view(Tx tx, AttemptId attempt) {
        return find(tx, attempt).orElseThrow(() -> Problem.notFound("approval"));
    }

    static Optional<LedgerViews.ApprovalView> find(Tx tx, AttemptId attempt) {
        return tx.get(Payment.TYPE, Payment.keyOf(attempt.orderId()))
                .filter(payment ->
                        payment.holdsApproval() && payment.confirmed().charge().attempt() == attempt.number())
                .map(LedgerViews::of)
                .or(() -> tx.get(FailedAttempt.TYPE, FailedAttempt.keyOf(attempt.orderId(), attempt.number()))
                        .map(LedgerViews::of));
    }
}
