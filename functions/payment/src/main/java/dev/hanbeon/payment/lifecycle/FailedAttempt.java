package dev.hanbeon.payment.lifecycle;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An attempt that paid for nothing. It answers repeats of its confirm, and keeps the key for later lookups.
 *
 * @param doubtedSince when a later lookup first showed its account closed in a way that may hide a refunded deposit
 */
public record FailedAttempt(
        String orderId,
        Approval approval,
        Cause cause,
        String code,
        Instant at,
        @Nullable Instant doubtedSince) implements Stored {
    public static final RowType<FailedAttempt> TYPE = RowType.declare("failed-attempt", 4, FailedAttempt.class);

    public static final String CURRENCY_NOT_KRW = "CURRENCY_NOT_KRW";
    public static final String VIRTUAL_ACCOUNT_NOT_OFFERED = "VIRTUAL_ACCOUNT_NOT_OFFERED";
    public static final String VIRTUAL_ACCOUNT_CLOSED = "VIRTUAL_ACCOUNT_CLOSED";
    public static final String VIRTUAL_ACCOUNT_LAPSED = "VIRTUAL_ACCOUNT_LAPSED";
    public static final String TOO_MANY_UNPAID_ACCOUNTS = "TOO_MANY_UNPAID_ACCOUNTS";

    public enum Cause {
        /** A definite decline, the only cause that counts against the buyer. */
        DECLINED,
        /** Toss refused our key, contract or request. */
        MISCONFIGURED,
        /** Anything else that is known to have charged no won. */
        NOT_CHARGED
    }

    /** Whether it was a virtual account that Toss showed closed or lapsed, with nothing in it. */
    public boolean wasVoided() {
        return Set.of(
                        VIRTUAL_ACCOUNT_NOT_OFFERED,
                        VIRTUAL_ACCOUNT_CLOSED,
                        VIRTUAL_ACCOUNT_LAPSED,
                        TOO_MANY_UNPAID_ACCOUNTS)
                .contains(code);
    }

    /** See {@link VirtualAccount#mayHideARefund}. */
    public boolean mayHideARefund(GatewayPayment shown, Instant sentAt) {
        VirtualAccount account = approval.account();
        return account != null && account.mayHideARefund(shown, doubtedSince, sentAt);
    }

    public FailedAttempt doubted(Instant now) {
        return doubtedSince == null ? new FailedAttempt(orderId, approval, cause, code, at, now) : this;
    }

    /** Whether Toss charged it in another currency, which is being refunded. */
    public boolean wasInAnotherCurrency() {
        return code.equals(CURRENCY_NOT_KRW);
    }

    /** What its confirm is answered with. */
    public ErrorCode errorCode() {
        return cause == Cause.MISCONFIGURED ? ErrorCode.PROVIDER_MISCONFIGURED : ErrorCode.PAYMENT_DECLINED;
    }

    public static Key keyOf(String orderId, int attempt) {
        return PaymentKeys.ofAttempt(orderId, "attempt", attempt);
    }

    public static Optional<FailedAttempt> find(Tx tx, String orderId, int attempt) {
        return tx.get(TYPE, keyOf(orderId, attempt));
    }

    @Override
    public Key key() {
        return keyOf(orderId, approval.charge().attempt());
    }

    @Override
    public Owner owner() {
        return approval.owner();
    }

    @Override
    public Work work() {
        return approval.entry().work(Approval.LEDGER);
    }
}
