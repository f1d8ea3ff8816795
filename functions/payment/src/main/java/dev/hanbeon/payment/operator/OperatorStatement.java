package dev.hanbeon.payment.operator;

import dev.hanbeon.contracts.api.payment.OperatorEvidence;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** What an operator says they saw, and who they are. */
public record OperatorStatement(OperatorEvidence evidence, Audit by) {
    public static OperatorStatement of(
            Request request, OperatorEvidence evidence, String actor, String reason, Instant now) {
        return new OperatorStatement(evidence, new Audit(request.principal(), actor, reason, now));
    }

    public static OperatorEvidence readEvidence(Fields body, Instant now) {
        return body.object(
                "evidence",
                fields -> new OperatorEvidence(
                        fields.text("description", Text.REASON), pastTime(fields, "observedAt", now)));
    }

    public void record(Tx tx, String orderId, AdminAction.Kind kind, String subject) {
        AdminAction.record(tx, orderId, kind, subject, by, evidence);
    }

    /** Lets a repeat of the last such action pass. Any other is refused with what stands, and with who did that. */
    public void requireRepeat(Ports ports, AttemptId attempt, AdminAction.Kind kind, Problem whatStands) {
        AdminAction last = AdminAction.about(ports, attempt.orderId(), attempt.tossOrderId()).stream()
                .filter(action -> action.kind() == kind)
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> whatStands);
        boolean same = last.evidence() != null
                && last.evidence().description().equals(evidence.description())
                && by.repeats(last.by());
        if (!same) {
            throw whatStands.with("by", last.by());
        }
    }

    static Instant pastTime(Fields fields, String name, Instant now) {
        Instant time = fields.time(name);
        if (time.isAfter(now.plusSeconds(5))) {
            throw fields.invalid(name, "must not be in the future").with("latest", now.truncatedTo(ChronoUnit.SECONDS));
        }
        return time;
    }
}
