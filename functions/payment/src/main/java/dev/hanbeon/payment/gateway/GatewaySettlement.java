package dev.hanbeon.payment.gateway;

import dev.hanbeon.contracts.api.payment.PaymentMethod;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the gateway pays out for one charge, or takes back for one refund, whose amounts are negative. All are won.
 *
 * @param payout the amount less the fee
 * @param feeVat the VAT within the fee
 */
public record GatewaySettlement(
        String transactionKey,
        String paymentKey,
        String orderId,
        PaymentMethod method,
        long amount,
        long payout,
        long feeVat,
        LocalDate paidOutDate) {
    /** A page of the list, or why there is none. A page may have no rows and still not be the last. */
    public record Listed(
            List<GatewaySettlement> rows,
            boolean last,
            @Nullable String error) {}

    public long fee() {
        return amount - payout;
    }

    /** The transaction that it settles. A settlement tells neither its status nor its time. */
    public GatewayTransaction transaction(Instant at) {
        return new GatewayTransaction(transactionKey, paymentKey, orderId, "", null, BigDecimal.valueOf(amount), at);
    }
}
