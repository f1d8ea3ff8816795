package dev.hanbeon.payment.operator;

import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Request;
import java.time.Instant;

/** A body of {@code evidence}, {@code actor} and {@code reason}. */
public record OperatorStatement(AdminAction.Evidence evidence, Audit by) {
    public static OperatorStatement read(Request request, Instant now) {
        return request.body(body -> new OperatorStatement(Closing.evidence(body, now), Audit.withReason(request, body, now)));
    }
}
