package dev.hanbeon.payment.admin;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.payment.approval.ApprovalLedger;
import dev.hanbeon.payment.approval.ApprovalReconciler;
import dev.hanbeon.payment.approval.ApprovalViews;
import dev.hanbeon.payment.approval.Verdict;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.FailedAttempt;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.payment.operator.Closing;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.payment.reconcile.Rechecker;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import java.util.Objects;
import java.util.Optional;

/** What an operator can do with the approval ledger. A row is named by its {@code tossOrderId}. */
public record ApprovalRoutes(Gateway gateway) {

    public static Response list(Ports ports, Request request) {
        return Response.ok(ApprovalList.page(ports, request));
    }

    /** Asks Toss at once, unless a worker holds the approval, and says what came of that. */
    public Response lookUp(Ports ports, Request request) {
        AttemptId attempt = AttemptId.inPathOf(request);
        Audit by = request.body(body -> Audit.withReason(request, body, ports.now()));
        GatewayClient client = gateway.connect(ports);
        boolean open = ports.transact(tx -> {
            boolean settled = view(tx, attempt).status() == LedgerStatus.SUCCEEDED
                    || view(tx, attempt).status() == LedgerStatus.FAILED;
            if (settled) {
                Rechecks.request(tx, attempt.orderId(), attempt.number(), tx.now());
            }
            AdminAction.record(tx, attempt.orderId(), AdminAction.Kind.LOOK_UP, attempt.tossOrderId(), by, null);
            return !settled;
        });
        Optional<GatewayAnswer> answer = open
                ? ApprovalReconciler.lookUpNow(ports, client, attempt.orderId())
                : new Rechecker(gateway).lookUpIfDue(ports, Recheck.keyOf(attempt.orderId(), attempt.number()));
        ApprovalView.Lookup lookup = answer.map(
                        given -> given.isInformative() ? ApprovalView.Lookup.ANSWERED : ApprovalView.Lookup.NO_ANSWER)
                .orElse(ApprovalView.Lookup.NOT_ASKED);
        return Response.ok(ports.transact(tx -> view(tx, attempt))
                .withLookup(lookup)
                .withTossAnswer(answer.map(GatewayAnswer::code).orElse(null)));
    }

    public static Response close(Ports ports, Request request) {
        AttemptId attempt = AttemptId.inPathOf(request);
        Closing closing = Closing.read(request, ports.now());
        return Response.ok(ports.transact(tx -> {
            ApprovalView before = view(tx, attempt);
            if (before.status() == closing.outcome()) {
                requireRepeat(ports, tx, attempt, closing);
                return before;
            }
            if (before.status() == LedgerStatus.FAILED) {
                throw new Problem(
                        ErrorCode.LEDGER_CONFLICT,
                        "This attempt has FAILED. If Toss charged it, look it up: the charge is then refunded.");
            }
            ApprovalLedger ledger = new ApprovalLedger(tx, attempt.orderId());
            Approval approval = ledger.payment().confirmed();
            if (before.deposit() != null
                    && before.deposit().inDoubtSince() == null
                    && !approval.entry().isSettled()) {
                throw new Problem(
                        ErrorCode.LEDGER_CONFLICT,
                        "This virtual account is not in doubt. To stop waiting for its deposit, cancel the order.");
            }
            closing.requireSafe(approval.entry(), approval.decisiveAt(tx.settings()), tx);
            // Settles the race with a reconciler's claim; one whose lease has ended loses its generation.
            tx.put(ledger.payment().approvalOverruled());
            TransactionDetails found = closing.details();
            if (found == null) {
                ledger.fail(new Verdict.NotCharged(FailedAttempt.Cause.NOT_CHARGED, Closing.CODE, true));
            } else {
                closing.requireAmount(approval.charge().amount(), "Check that it is this attempt's charge.");
                ledger.succeed(found, null);
                Rechecks.request(tx, attempt.orderId(), attempt.number(), tx.now());
            }
            closing.word().record(tx, attempt.orderId(), closing.kind(), attempt.tossOrderId());
            return view(tx, attempt);
        }));
    }

    private static void requireRepeat(Ports ports, Tx tx, AttemptId attempt, Closing closing) {
        TransactionDetails reported = closing.details();
        Problem stands = new Problem(ErrorCode.LEDGER_CONFLICT, "This attempt has " + closing.outcome() + " already.");
        closing.word().requireRepeat(ports, attempt, closing.kind(), stands);
        if (reported != null
                && MoneyEntry.findCharge(tx, attempt.orderId(), attempt.number())
                        .filter(charge -> Objects.equals(charge.transactionKey(), reported.transactionKey()))
                        .isEmpty()) {
            throw stands.with("field", "transactionKey");
        }
    }

    private static ApprovalView view(Tx tx, AttemptId attempt) {
        return ApprovalViews.find(tx, attempt).orElseThrow(() -> Problem.notFound("approval"));
    }
}
