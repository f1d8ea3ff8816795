package dev.hanbeon.payment.refund.desk;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.payment.RefundView;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.payment.refund.ShownRefunds;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The refund that a request names, and what the actions on it share. */
record RefundDesk(Ports ports, String orderId, String refundId) {
    private static final Text REFUND_ID = Text.matching("[A-Za-z0-9_-]{1,64}", "1 to 64 letters, digits, '-' or '_'");

    static RefundDesk of(Ports ports, Request request) {
        return new RefundDesk(ports, request.orderId(), request.path("refundId", REFUND_ID));
    }

    static @Nullable Long expectedGeneration(Fields body) {
        return body.optionalInteger("expectedGeneration", 0, Long.MAX_VALUE);
    }

    /** Refuses unless the refund is {@code FAILED}, and by the failure that the operator saw. */
    static void requireFailed(RefundHistory history, @Nullable Long expectedGeneration) {
        Refund refund = history.refund();
        if (refund.entry().status() != LedgerState.Status.FAILED) {
            throw history.movedOn("This is for a FAILED refund.");
        }
        if (expectedGeneration != null && expectedGeneration != refund.generation()) {
            throw Problem.changedMeanwhile("expectedGeneration", "generation", refund.generation());
        }
    }

    /** For an action that would pay twice if Toss had refunded the money unnoticed. */
    static Problem unanswered(GatewayAnswer lookup) {
        return new Problem(
                        ErrorCode.TRY_AGAIN,
                        "Toss could not say whether it has refunded this meanwhile (" + lookup.code()
                                + "), so nothing was recorded. Send the same again later.")
                .with("lookupError", lookup.code())
                .retryAfter(Duration.ofMinutes(1));
    }

    void requireNothingUnrecorded(Tx tx, RefundHistory history, GatewayAnswer lookup) {
        Refund refund = history.refund();
        Optional<GatewayPayment> shown = refund.charge().shownIn(refund.orderId(), lookup);
        if (shown.isPresent() && !new ShownRefunds(ledger(tx)).absorb(refund.charge(), shown.get())) {
            throw history.conflict("Toss has a cancel of this charge that is not settled here. Wait until it is.");
        }
    }

    /** An action is written with the refund's row, so the row's version covers the history that is read after it. */
    <T> T decide(BiFunction<Tx, RefundHistory, T> decision) {
        return ports.transact(tx -> decision.apply(
                tx,
                RefundHistory.load(ports, ledger(tx).find(refundId).orElseThrow(() -> Problem.notFound("refund")))));
    }

    /** Returns the refund afterwards. */
    RefundView act(BiConsumer<Tx, RefundHistory> action) {
        decide((tx, history) -> {
            action.accept(tx, history);
            return history;
        });
        return detail();
    }

    RefundView detail() {
        return decide((tx, history) -> RefundLedgerViews.withHistory(ledger(tx).payment(), history));
    }

    /** What was refunded in Toss's console since the failure. Our other refunds were for something else. */
    long refundedMeanwhile(Tx tx, Refund failed) {
        RefundLedger ledger = ledger(tx);
        Refund.Result failure = requireNonNull(failed.result());
        if (failed.isOrphan()) {
            return failure.amount() - ledger.owed(failed).amount();
        }
        long inConsole = Refund.allOf(ports.rows(), failed.orderId()).stream()
                .filter(other -> other.origin() == RefundOrigin.CONSOLE && other.hasSucceeded())
                .map(other -> requireNonNull(other.result()))
                .filter(result -> !result.at().isBefore(failure.at()))
                .mapToLong(Refund.Result::amount)
                .sum();
        return Math.min(inConsole, failure.balance() - ledger.payment().balance());
    }

    RefundLedger ledger(Tx tx) {
        return new RefundLedger(tx, orderId);
    }
}
