package dev.hanbeon.payment.approval;

import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.lifecycle.FailedAttempt;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What Toss's answers say of one attempt. */
public sealed interface Verdict {
    record Charged(GatewayPayment payment) implements Verdict {}

    /** The buyer's browser chose another currency. The money pays for nothing, and goes back. */
    record ChargedInAnotherCurrency(GatewayPayment payment) implements Verdict {}

    /** @param watch whether a call of ours may still be on its way, so that the attempt is looked up once more */
    record NotCharged(FailedAttempt.Cause cause, String code, boolean watch) implements Verdict {}

    /**
     * A virtual account that is unpaid, or whose deposit has yet to stand for the hold.
     *
     * @param sentAt when the call began that showed it
     * @param error why it is still open although it was to be closed
     */
    record Waiting(
            GatewayPayment payment,
            Instant sentAt,
            @Nullable String error) implements Verdict {}

    record Unknown(String code) implements Verdict {}
}
