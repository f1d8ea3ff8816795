package dev.hanbeon.contracts.api.order;

import org.jspecify.annotations.Nullable;

/** An operator's change of an order's {@link Recipient}, which it replaces whole. */
public record RecipientRequest(
        String name,
        String phone,
        String postalCode,
        String address1,
        @Nullable String address2,
        @Nullable String note,
        @Nullable String actor,
        @Nullable String reason) {
    @Override
    public String toString() {
        return "RecipientRequest[hidden]";
    }
}
