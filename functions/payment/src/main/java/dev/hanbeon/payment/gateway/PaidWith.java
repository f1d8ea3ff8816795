package dev.hanbeon.payment.gateway;

import org.jspecify.annotations.Nullable;

/** A payment's method and receipts, in the gateway's own words. */
public record PaidWith(
        @Nullable String methodName,
        @Nullable String easyPayProvider,
        @Nullable String receiptUrl,
        @Nullable String cashReceiptUrl) {

    public static final PaidWith UNKNOWN = new PaidWith(null, null, null, null);
}
