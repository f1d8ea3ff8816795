package dev.hanbeon.payment.refund.desk;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.payment.RefundDecisionRequest;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.payment.operator.AdminAction.Kind;
import dev.hanbeon.payment.operator.Closing;
import dev.hanbeon.payment.pause.Pause;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundDispatcher;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.payment.refund.TransferLedger;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Page;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an operator can do with the refund ledger. The very same action, repeated, changes nothing
 * more. Any other that comes too late is refused with what stands.
 */
public record RefundLedgerRoutes(Gateway gateway) {

    public static Response list(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        LedgerState.Status wanted =
                request.query("status", LedgerState.Status.class).orElse(null);
        Page<Refund> listed = paging.work(ports, Refund.TYPE, Refund.LEDGER, listsOf(wanted));
        // Rows of several statuses wait for an operator on one list.
        Page<Refund> page = new Page<>(
                listed.items().stream()
                        .filter(refund -> wanted == null || refund.entry().status() == wanted)
                        .toList(),
                listed.next());
        return Response.ok(ports.transact(tx -> {
            tx.getAll(
                    Payment.TYPE,
                    page.map(refund -> Payment.keyOf(refund.orderId())).items());
            return page.map(refund -> RefundLedgerViews.of(new RefundLedger(tx, refund.orderId()).payment(), refund));
        }));
    }

    /** Without a status: every refund that is unfinished, which a failed one is. */
    private static List<String> listsOf(LedgerState.@Nullable Status status) {
        if (status == null) {
            return Stream.concat(
                            LedgerState.OPEN_LISTS.stream(),
                            Stream.of(Refund.QUEUED, "NEEDS_ACCOUNT", "IN_TRANSIT", "FAILED"))
                    .toList();
        }
        return status == LedgerState.Status.REQUESTED
                ? List.of(status.name(), Refund.QUEUED)
                : LedgerState.listsOf(status.name());
    }

    public static Response show(Ports ports, Request request) {
        return Response.ok(RefundDesk.of(ports, request).detail());
    }

    public static Response close(Ports ports, Request request) {
        Closing closing = Closing.read(request, ports.now());
        return Response.ok(RefundDesk.of(ports, request).act((tx, history) -> {
            Refund refund = history.refund();
            if (refund.entry().isSettled()) {
                requireSameClosing(tx, history, closing);
                return;
            }
            if (refund.entry().isWaiting()
                    || (refund.entry().status() == LedgerState.Status.REQUESTED && Pause.holdsRefunds(tx))) {
                new WaitClosing(new RefundLedger(tx, refund.orderId()), refund, closing).apply();
            } else {
                closing.requireSafe(refund.entry(), refund.entry().since(), tx);
                // Settles the race with a reconciler's claim; one whose lease has ended loses its generation.
                settle(tx, refund.overruled(), closing);
            }
            Rechecks.request(tx, refund.orderId(), refund.charge().attempt(), tx.now());
            closing.word().record(tx, refund.orderId(), closing.kind(), refund.refundId());
        }));
    }

    public Response retry(Ports ports, Request request) {
        RefundDecisionRequest retry = request.body(RefundLedgerRoutes::readDecision);
        Audit by = new Audit(request.principal(), retry.actor(), retry.reason(), ports.now());
        RefundDesk desk = RefundDesk.of(ports, request);
        // A refund of whatever remains cannot pay twice. A part can, if someone made it in Toss's console instead.
        Refund seen = desk.decide((tx, history) -> history.refund());
        GatewayAnswer lookup = seen.isWithdrawable() ? new RefundDispatcher(gateway).lookUpCharge(ports, seen) : null;
        if (lookup != null && !(lookup instanceof GatewayAnswer.Shown)) {
            throw RefundDesk.unanswered(lookup);
        }
        return Response.json(202, desk.act((tx, history) -> {
            Refund refund = history.refund();
            if (!refund.entry().isSettled() && history.holds(Kind.RETRY_REFUND, by, null)) {
                return;
            }
            RefundDesk.requireFailed(history, retry.expectedGeneration());
            AdminAction.record(tx, refund.orderId(), Kind.RETRY_REFUND, refund.refundId(), by, null);
            if (refund.bounced() != null) {
                // Only Toss can send this money again, so a retry says that it has been asked to.
                new TransferLedger(desk.ledger(tx), refund.charge()).followAgain(refund.countingRetry());
                return;
            }
            if (lookup != null) {
                desk.requireNothingUnrecorded(tx, history, lookup);
            }
            long meanwhile = refund.part() == null ? 0 : desk.refundedMeanwhile(tx, refund);
            if (meanwhile > 0) {
                throw history.conflict("Toss has refunded " + meanwhile + " won of this charge since the failure, so a"
                                + " retry may pay twice. Withdraw this refund, and ask anew for what is still due.")
                        .with("refundedMeanwhile", meanwhile);
            }
            new RefundLedger(tx, refund.orderId()).retry(refund);
        }));
    }

    public static Response withdraw(Ports ports, Request request) {
        RefundDecisionRequest withdrawal = request.body(RefundLedgerRoutes::readDecision);
        Audit by = new Audit(request.principal(), withdrawal.actor(), withdrawal.reason(), ports.now());
        return Response.ok(RefundDesk.of(ports, request).act((tx, history) -> {
            Refund refund = history.refund();
            if (refund.entry().status() == LedgerState.Status.WITHDRAWN
                    && history.holds(Kind.WITHDRAW_REFUND, by, null)) {
                return;
            }
            RefundDesk.requireFailed(history, withdrawal.expectedGeneration());
            if (!refund.isWithdrawable()) {
                throw history.conflict("The buyer is owed this money, so the refund cannot be withdrawn."
                        + " Retry it, or pay it another way.");
            }
            // Settles the race with a retry or a payment by hand, which write the same row.
            new RefundLedger(tx, refund.orderId()).withdraw(refund);
            AdminAction.record(tx, refund.orderId(), Kind.WITHDRAW_REFUND, refund.refundId(), by, null);
        }));
    }

    private static RefundDecisionRequest readDecision(Fields body) {
        String actor = body.text("actor", Text.ACTOR);
        String reason = body.text("reason", Text.REASON);
        return new RefundDecisionRequest(RefundDesk.expectedGeneration(body), actor, reason);
    }

    private static void requireSameClosing(Tx tx, RefundHistory history, Closing closing) {
        TransactionDetails details = closing.details();
        boolean same = history.holds(
                        closing.kind(), closing.word().by(), closing.word().evidence())
                && (details == null || isRecorded(tx, history.refund(), details));
        if (!same) {
            throw history.movedOn("Only an UNRESOLVED refund can be closed.");
        }
    }

    private static void settle(Tx tx, Refund refund, Closing closing) {
        RefundLedger ledger = new RefundLedger(tx, refund.orderId());
        TransactionDetails details = closing.details();
        if (details == null) {
            ledger.fail(refund, Closing.CODE);
            return;
        }
        if (ledger.wasNotInWon(refund)) {
            throw Problem.about(
                    ErrorCode.LEDGER_CONFLICT,
                    "outcome",
                    "must be FAILED: this charge was not in won, and goes back in its own currency");
        }
        if (isRecorded(tx, refund, details)) {
            throw Problem.about(ErrorCode.LEDGER_CONFLICT, "transactionKey", "is already recorded for another refund");
        }
        RefundPart owed = ledger.owed(refund);
        if (!refund.isOrphan() && owed.amount() > ledger.payment().balanceAtToss()) {
            throw Problem.about(
                    ErrorCode.LEDGER_CONFLICT,
                    "outcome",
                    "cannot be SUCCEEDED: after a transfer that bounced, Toss held less than this owes. Look the refund up");
        }
        if (refund.charge().currency() == null) {
            closing.requireAmount(
                    owed.amount(),
                    "Toss may hold cancels that the ledger lacks: look the refund up, or give their sum.");
        }
        ledger.pay(refund, owed, details, true);
    }

    private static boolean isRecorded(Tx tx, Refund refund, TransactionDetails made) {
        return tx.get(MoneyEntry.TYPE, MoneyEntry.keyOfRefund(refund.orderId(), requireNonNull(made.transactionKey())))
                .isPresent();
    }
}
