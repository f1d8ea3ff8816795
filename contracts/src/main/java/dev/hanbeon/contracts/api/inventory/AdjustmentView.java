package dev.hanbeon.contracts.api.inventory;

import dev.hanbeon.contracts.api.AuditView;
import org.jspecify.annotations.Nullable;

public record AdjustmentView(
        String sku,
        long sequence,
        long delta,
        long available,
        @Nullable Boolean counted,
        @Nullable Long onHand,
        AuditView audit) {}
