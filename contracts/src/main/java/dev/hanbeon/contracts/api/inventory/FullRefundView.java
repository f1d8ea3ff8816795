package dev.hanbeon.contracts.api.inventory;

import org.jspecify.annotations.Nullable;

/** What Payment announced about the refund {@code full}. */
public record FullRefundView(Status status, @Nullable String failureCode, long amount, long balance) {
    public enum Status {
        SUCCEEDED,
        FAILED,
        UNRECOGNIZED
    }
}
