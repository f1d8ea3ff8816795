package dev.hanbeon.contracts.api.order;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** @param remove which of {@code maxPerBuyer}, {@code saleStartsAt} and {@code saleEndsAt} to take away */
@RecordBuilder
public record ProductRequest(
        String name,
        long price,
        @Nullable Boolean taxFree,
        @Nullable Boolean onSale,
        @Nullable Long expectedVersion,
        @Nullable Boolean digital,
        @Nullable Long maxPerBuyer,
        @Nullable Instant saleStartsAt,
        @Nullable Instant saleEndsAt,
        @Nullable Boolean drop,
        @Nullable List<String> remove) {
    public static final long MAX_PER_BUYER = 1_000_000;
}
