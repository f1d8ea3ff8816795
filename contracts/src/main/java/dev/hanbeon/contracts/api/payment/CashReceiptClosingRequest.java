package dev.hanbeon.contracts.api.payment;

import org.jspecify.annotations.Nullable;

/**
 * @param amount what Toss's console shows as standing of the receipt; 0 if there is none
 * @param receiptKey needed only for a receipt whose issue was never confirmed
 */
public record CashReceiptClosingRequest(
        long amount, @Nullable String receiptKey, OperatorEvidence evidence, String actor, String reason) {}
