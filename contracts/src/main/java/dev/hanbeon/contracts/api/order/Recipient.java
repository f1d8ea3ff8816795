package dev.hanbeon.contracts.api.order;

import org.jspecify.annotations.Nullable;

/** Where an order goes. It is personal data: only the order's own row stores it, and a list shows it masked. */
public record Recipient(
        String name,
        String phone,
        String postalCode,
        String address1,
        @Nullable String address2,
        @Nullable String note) {
    /** Says nothing of the person, so that printing an order or a request cannot put them in a log. */
    @Override
    public String toString() {
        return "Recipient[hidden]";
    }
}
