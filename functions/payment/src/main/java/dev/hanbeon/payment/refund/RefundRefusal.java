package dev.hanbeon.payment.refund;

import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.Portion;
import dev.hanbeon.payment.gateway.Recourse;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Toss's refusal of a refund's latest cancel.
 *
 * @param portion what that cancel asked for
 * @param times how often in a row Toss has judged this very cancel so
 */
public record RefundRefusal(
        String code, Recourse recourse, @Nullable Portion portion, int times) {
    /** A key that was used before may only have replayed its answer to another cancel, so that does not count. */
    static RefundRefusal of(GatewayAnswer.Refused refused, Claim sent) {
        RefundRefusal earlier = sent.refund().calls().refusal();
        int before = earlier != null && earlier.code.equals(refused.code()) && earlier.isOf(sent.portion())
                ? earlier.times
                : 0;
        return new RefundRefusal(refused.code(), Recourse.of(refused), sent.portion(), before + (sent.freshKey() ? 1 : 0));
    }

    /** Whether the same cancel would only be refused again. */
    boolean isFinal() {
        return switch (recourse) {
            case SOON, LATER -> false;
            case IF_CHANGED, NONE -> times >= 1;
            case ONCE_MORE -> times >= 2;
        };
    }

    boolean isOf(@Nullable Portion other) {
        return Objects.equals(portion, other);
    }

    /**
     * Whether {@code next} may go out without waiting for the margin. Toss has turned the last cancel away unmade, and
     * two cancels of one refund can never both pass: each names the balance that it expects, or takes all of it.
     */
    boolean makesWayFor(@Nullable Portion next) {
        return recourse == Recourse.SOON || (recourse == Recourse.IF_CHANGED && !isOf(next));
    }
}
