package dev.hanbeon.backoffice.explain;

import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.AdminPaymentView.RefundLimits;
import dev.hanbeon.contracts.api.payment.MethodLimit;
import dev.hanbeon.terminal.Format;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a payment's method cannot refund, in the same words for the terminal and the console. */
public record MethodWords(Phrases phrases) {
    public static final MethodWords TERMINAL = new MethodWords(Phrases.TERMINAL);

    /** Why a refund failed, and what is left to do. Empty for a failure of another kind. */
    public String reason(@Nullable MethodLimit limit) {
        return limit == null || limit == MethodLimit.UNRECOGNIZED
                ? ""
                : phrases.say("limit." + limit) + " " + phrases.say("limit." + limit + ".next");
    }

    public String limits(AdminPaymentView payment) {
        RefundLimits limits = payment.refundLimits();
        List<String> parts = new ArrayList<>();
        if (limits != null && (limits.escrow() || limits.wholeOnly())) {
            parts.add(phrases.say(limits.escrow() ? "limits.escrow" : "limits.wholeOnly"));
        }
        if (limits != null && limits.until() != null) {
            parts.add(phrases.say("limits.until", Format.time(limits.until())));
        }
        return String.join(", ", parts);
    }

    /** For an operator who is about to ask for a refund that Toss is expected to refuse. */
    public Optional<String> warning(AdminPaymentView payment, long amount, Instant now) {
        RefundLimits limits = payment.refundLimits();
        if (limits == null || amount == 0) {
            return Optional.empty();
        }
        if (limits.until() != null && !now.isBefore(limits.until())) {
            return Optional.of(warning(MethodLimit.DEADLINE_PASSED));
        }
        return amount < payment.balance() && (limits.escrow() || limits.wholeOnly())
                ? Optional.of(warning(limits.escrow() ? MethodLimit.ESCROW : MethodLimit.WHOLE_ONLY))
                : Optional.empty();
    }

    private String warning(MethodLimit limit) {
        return phrases.say("limit." + limit) + " " + phrases.say("limit.warning");
    }
}
