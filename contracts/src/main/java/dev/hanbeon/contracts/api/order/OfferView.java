package dev.hanbeon.contracts.api.order;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A product as one buyer sees it.
 *
 * @param buyable whether it is on sale, and this buyer is below its limit
 * @param leftForBuyer how many more units the limit allows this buyer; absent without a limit
 */
public record OfferView(
        String sku,
        String name,
        long price,
        boolean taxFree,
        boolean digital,
        boolean drop,
        boolean buyable,
        SaleStatus saleStatus,
        @Nullable Instant saleStartsAt,
        @Nullable Instant saleEndsAt,
        @Nullable Long maxPerBuyer,
        @Nullable Long leftForBuyer) {}
