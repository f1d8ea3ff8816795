package dev.hanbeon.payment.operator;

import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.ports.Ports;
import java.util.Objects;

/** What an operator last did of some kinds to one subject. It tells a repeated request from a stale or a rival one. */
public final class Precedent {
    private Precedent() {}

    /** Lets the very same action pass. Any other is refused with what stands, and with who did that if anyone did. */
    public static void requireSame(Ports ports, AttemptId attempt, AdminAction.Kind kind, OperatorStatement word, Problem whatStands) {
        AdminAction last = AdminAction.about(ports, attempt.orderId(), attempt.tossOrderId()).stream()
                .filter(action -> action.kind() == kind)
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> whatStands);
        boolean same = last.evidence() != null
                && last.evidence().description().equals(word.evidence().description())
                && Objects.equals(last.by().actor(), word.by().actor())
                && Objects.equals(last.by().reason(), word.by().reason());
        if (!same) {
            throw whatStands.with("by", last.by());
        }
    }
}
