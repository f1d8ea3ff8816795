package dev.hanbeon.contracts.api.order;

import dev.hanbeon.contracts.api.AuditView;
import org.jspecify.annotations.Nullable;

/** Until a shop sets it, the fee is 0, the version is 0 and nobody has updated it. */
public record ShippingView(
        long fee,
        @Nullable Long freeFrom,
        long version,
        @Nullable AuditView updatedBy) {}
