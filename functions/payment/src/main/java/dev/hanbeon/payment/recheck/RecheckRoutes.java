package dev.hanbeon.payment.recheck;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.payment.RecheckDismissalRequest;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.payment.operator.NotSafeYet;
import dev.hanbeon.payment.operator.OperatorStatement;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Page;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** The rechecks that Toss has not answered, or has answered against our ledger, and the way to end one. */
public final class RecheckRoutes {

    private RecheckRoutes() {}

    public static Response list(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        List<String> lists = request.query("status", Text.matching("WAITING|CONTRADICTED", "WAITING or CONTRADICTED"))
                .map(List::of)
                .orElse(List.of(Recheck.WAITING, Recheck.CONTRADICTED));
        Page<Recheck> page = paging.work(ports, Recheck.TYPE, Recheck.KIND, lists);
        return Response.ok(ports.transact(tx -> page.map(recheck -> RecheckViews.load(tx, recheck))));
    }

    public static Response dismiss(Ports ports, Request request) {
        AttemptId attempt = AttemptId.inPathOf(request);
        Instant now = ports.now();
        RecheckDismissalRequest asked = request.body(body -> new RecheckDismissalRequest(
                OperatorStatement.readEvidence(body, now),
                body.text("actor", Text.ACTOR),
                body.text("reason", Text.REASON),
                body.optionalInteger("expectedNotAtToss", 0, Long.MAX_VALUE)));
        OperatorStatement word = OperatorStatement.of(request, asked.evidence(), asked.actor(), asked.reason(), now);
        return Response.ok(ports.transact(tx -> {
            Recheck recheck = tx.get(Recheck.TYPE, Recheck.keyOf(attempt.orderId(), attempt.number()))
                    .orElseThrow(() -> Problem.notFound("recheck"));
            if (recheck.nextAt() == null) {
                word.requireRepeat(
                        ports,
                        attempt,
                        AdminAction.Kind.DISMISS_RECHECK,
                        new Problem(ErrorCode.LEDGER_CONFLICT, "This recheck has ended already."));
                return RecheckViews.load(tx, recheck);
            }
            long notAtToss = recheck.contradiction() == null
                    ? 0
                    : recheck.contradiction().amount();
            if (asked.expectedNotAtToss() != null && asked.expectedNotAtToss() != notAtToss) {
                throw Problem.changedMeanwhile("expectedNotAtToss", "notAtToss", notAtToss);
            }
            if (recheck.work() == null || tx.now().isBefore(recheck.lastWishAt())) {
                Instant safeAt = Collections.max(List.of(recheck.lastWishAt(), tx.now()))
                        .plus(tx.settings().sweepInterval());
                throw NotSafeYet.until("Toss has yet to be asked, by " + safeAt + ".", safeAt, tx.now());
            }
            // Settles the race with the lookup, which leaves a dismissed recheck alone.
            Rechecks.save(tx, recheck.dismissed());
            word.record(tx, attempt.orderId(), AdminAction.Kind.DISMISS_RECHECK, attempt.tossOrderId());
            return RecheckViews.load(tx, recheck.dismissed());
        }));
    }
}
