package dev.hanbeon.payment.refund.desk;

import static java.util.Comparator.comparing;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.payment.OperatorEvidence;
import dev.hanbeon.contracts.api.payment.RefundView;
import dev.hanbeon.contracts.api.payment.RefundView.HistoryEntry;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.payment.operator.AdminAction.Kind;
import dev.hanbeon.payment.operator.Closing;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.ports.Ports;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A refund's failures, what operators did about them, and its end. */
record RefundHistory(Refund refund, List<AdminAction> actions) {

    static RefundHistory load(Ports ports, Refund refund) {
        return new RefundHistory(
                refund,
                AdminAction.about(ports, refund.orderId(), refund.refundId()).stream()
                        .filter(action -> action.kind() != Kind.LOOK_UP)
                        .toList());
    }

    /** Oldest first. */
    List<HistoryEntry> steps() {
        List<HistoryEntry> steps = new ArrayList<>();
        // Of steps at one instant, a failure follows as many retries as it has had.
        List<Refund.Failure> failures = new ArrayList<>(refund.allFailures());
        failures.removeIf(failure -> failure.code().equals(Closing.CODE));
        int retries = 0;
        for (AdminAction action : actions) {
            boolean retry = action.kind() == Kind.RETRY_REFUND;
            while (!failures.isEmpty() && (!retry || failures.get(0).retries() <= retries)) {
                steps.add(stepOf(failures.remove(0)));
            }
            retries += retry ? 1 : 0;
            steps.add(new HistoryEntry(
                    Enums.as(RefundView.Kind.class, action.kind()),
                    action.by().at(),
                    null,
                    action.by().view(),
                    action.evidence()));
        }
        failures.forEach(failure -> steps.add(stepOf(failure)));
        steps.sort(comparing(HistoryEntry::at));
        Refund.Result result = refund.result();
        if (result != null && refund.hasSucceeded() && !has(Kind.PAID_ANOTHER_WAY) && !result.vouched()) {
            steps.add(new HistoryEntry(RefundView.Kind.SUCCEEDED, result.at(), null, null, null));
        }
        return steps;
    }

    /** Whether this very action has been recorded. */
    boolean holds(Kind kind, Audit by, @Nullable OperatorEvidence evidence) {
        return actions.stream()
                .anyMatch(action -> action.kind() == kind
                        && by.repeats(action.by())
                        && Objects.equals(action.evidence(), evidence));
    }

    /** Refuses an action that came too late, with what stands and who last acted on it. */
    Problem movedOn(String rule) {
        String detail = rule + " This refund is " + refund.entry().status() + ".";
        if (actions.isEmpty()) {
            return conflict(detail);
        }
        AdminAction last = actions.get(actions.size() - 1);
        OperatorEvidence evidence = last.evidence();
        Problem problem = conflict(detail + " " + last.by().actor() + " recorded " + last.kind() + " at "
                        + last.by().at() + (evidence == null ? "." : ", with: " + evidence.description()))
                .with("recordedAs", last.kind())
                .with("recordedBy", last.by());
        return evidence == null ? problem : problem.with("evidence", evidence);
    }

    Problem conflict(String detail) {
        return new Problem(ErrorCode.LEDGER_CONFLICT, detail)
                .with("refundStatus", refund.entry().status());
    }

    boolean has(Kind kind) {
        return actions.stream().anyMatch(action -> action.kind() == kind);
    }

    private static HistoryEntry stepOf(Refund.Failure failure) {
        return new HistoryEntry(RefundView.Kind.FAILED, failure.at(), failure.code(), null, null);
    }
}
