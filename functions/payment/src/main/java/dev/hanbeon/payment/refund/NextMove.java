package dev.hanbeon.payment.refund;

import dev.hanbeon.payment.gateway.Portion;
import dev.hanbeon.platform.settings.Settings;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What to do with a claimed refund that a lookup did not show. */
enum NextMove {
    SEND,
    WAIT,
    /** Toss refused it, did not make it, and will not. */
    GIVE_UP;

    /** @param portion what a call would ask for, given what the lookup showed */
    static NextMove of(Refund refund, @Nullable Portion portion, Instant lookedUpAt, Settings settings) {
        boolean pastLimit = refund.entry().isPastLimit(lookedUpAt, settings);
        if (!refund.calls().keyAnswered()) {
            return pastLimit ? WAIT : SEND;
        }
        RefundRefusal refusal = refund.calls().refusal();
        if (lookedUpAt.isBefore(refund.quietFrom(settings))) {
            return !pastLimit && refusal != null && refusal.makesWayFor(portion) ? SEND : WAIT;
        }
        if (refusal != null && (pastLimit || (refusal.isFinal() && refusal.isOf(portion)))) {
            return GIVE_UP;
        }
        return pastLimit ? WAIT : SEND;
    }
}
