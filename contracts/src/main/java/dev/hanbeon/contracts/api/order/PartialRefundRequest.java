package dev.hanbeon.contracts.api.order;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** It needs {@code amount}, {@code points} or {@code items}. Only a quote needs no {@code actor} and {@code reason}. */
@RecordBuilder
public record PartialRefundRequest(
        @Nullable Long amount,
        @Nullable Long taxFreeAmount,
        @Nullable List<Item> items,
        @Nullable Boolean restock,
        @Nullable Long expectedRefundable,
        @Nullable Long expectedReturned,
        @Nullable String actor,
        @Nullable String reason,
        @Nullable Long points,
        @Nullable Long expectedRefundablePoints) {
    /** @param shipped whether the units had left in a parcel. Without it, those that have not are taken first. */
    public record Item(int line, int quantity, @Nullable Boolean shipped) {
        public Item(int line, int quantity) {
            this(line, quantity, null);
        }
    }
}
