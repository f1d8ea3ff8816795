package dev.hanbeon.payment.gateway;

import dev.hanbeon.payment.gateway.GatewayRefund.Portion;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The gateway's calls, for one invocation. Each is one exchange, and the caller decides what to repeat. */
public interface GatewayClient {
    /** Whether the invocation's remaining time covers one more call. No call may start otherwise. */
    boolean hasTime();

    /** Like {@link #hasTime}, for {@link #list} and {@link #settlements}. */
    boolean hasTimeToList();

    /** Pauses before try number {@code nextTry}, from 2. Returns false, without pausing, if there is to be no such try. */
    boolean backOff(int nextTry);

    GatewayAnswer confirm(String paymentKey, String tossOrderId, long amount, String idempotencyKey);

    GatewayAnswer lookUp(String paymentKey);

    GatewayAnswer lookUpOrder(String tossOrderId);

    /** A later lookup shows the refund under its {@code refundId}. Only that of a deposit has an account. */
    GatewayAnswer refund(
            String paymentKey,
            String refundId,
            @Nullable Portion portion,
            @Nullable BankAccount account,
            String idempotencyKey);

    /** Whether this error of a deposit's refund says that another bank account is needed. */
    boolean blamesAccount(String code);

    /** Closes a virtual account that nothing has been paid into. */
    GatewayAnswer voidAccount(String paymentKey, String idempotencyKey);

    /** One page of the transactions from {@code first} to {@code last}, in no promised order. */
    GatewayTransaction.Listed list(Instant first, Instant last, @Nullable String startingAfter, int limit);

    /** One page, counted from 1, of what the gateway settles under this day. Rows can move between pages. */
    GatewaySettlement.Listed settlements(LocalDate soldDate, int page, int size);

    CashReceiptClient cashReceipts();

    /** Whether the secret is one for which no real money moves, so that nothing need be paid out. */
    boolean hasTestKey();

    /** The code with which it refuses a part of a charge that can only be refunded whole. */
    String wholeOnlyCode();
}
