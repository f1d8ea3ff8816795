package dev.hanbeon.contracts.api.order;

import dev.hanbeon.contracts.events.OrderFee;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record PricedOrderRequest(
        String buyerId,
        List<Item> items,
        @Nullable List<OrderFee> fees,
        @Nullable String merchantOrderId,
        @Nullable Long expectedAmount,
        @Nullable String orderName,
        @Nullable List<String> couponCodes,
        @Nullable Recipient recipient,
        @Nullable Map<String, String> metadata,
        @Nullable Long points) {
    @RecordBuilder
    public record Item(
            String sku,
            int quantity,
            String name,
            long unitPrice,
            @Nullable Long discountAmount,
            @Nullable Boolean taxFree,
            @Nullable Map<String, String> metadata,
            @Nullable Boolean digital) {

        public Item(
                String sku,
                int quantity,
                String name,
                long unitPrice,
                @Nullable Long discountAmount,
                @Nullable Boolean taxFree) {
            this(sku, quantity, name, unitPrice, discountAmount, taxFree, null, null);
        }
    }
}
