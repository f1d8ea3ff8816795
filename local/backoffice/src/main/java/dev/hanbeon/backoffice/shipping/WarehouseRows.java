package dev.hanbeon.backoffice.shipping;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.LineUnits;
import dev.hanbeon.contracts.api.order.OrderItemView;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.order.ParcelView;
import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.web.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An order as rows of the warehouse's sheet: one for each line that is left to ship, or else for each that has left. */
final class WarehouseRows {
    private static final Recipient NOBODY = new Recipient("", "", "", "", null, null);

    private WarehouseRows() {}

    static List<String> header(Language language) {
        return Stream.of(SheetColumn.values())
                .map(column -> column.title(language))
                .toList();
    }

    static List<List<Object>> of(AdminOrderView order) {
        List<List<Object>> rows = new ArrayList<>();
        List<ParcelView> parcels = requireNonNullElse(order.shipments(), List.of());
        if (order.status() == OrderStatus.SHIPPED || order.status() == OrderStatus.DELIVERED) {
            for (int i = 0; i < parcels.size(); i++) {
                ParcelView parcel = parcels.get(i);
                for (LineUnits units : parcel.items()) {
                    rows.add(row(order, units, parcels.subList(0, i), parcel));
                }
            }
            return rows;
        }
        ShippingState.leftOf(order)
                .forEach((line, left) -> rows.add(row(order, new LineUnits(line, left), parcels, null)));
        return rows;
    }

    private static List<Object> row(
            AdminOrderView order, LineUnits units, List<ParcelView> earlier, @Nullable ParcelView parcel) {
        Recipient to = requireNonNullElse(order.recipient(), NOBODY);
        OrderItemView item = order.items().get(units.line());
        List<Object> cells = new ArrayList<>();
        for (SheetColumn column : SheetColumn.values()) {
            Object cell = switch (column) {
                case ORDER_ID -> order.orderId();
                case MERCHANT_ORDER_ID -> order.merchantOrderId();
                case ORDERED_AT -> Format.time(order.createdAt());
                case RECIPIENT -> to.name();
                case PHONE -> to.phone();
                case POSTAL_CODE -> to.postalCode();
                case ADDRESS1 -> to.address1();
                case ADDRESS2 -> to.address2();
                case NOTE -> to.note();
                case LINE -> item.line();
                case SKU -> item.sku();
                case ITEM -> item.name();
                case OPTIONS -> options(item);
                case SHIPPED_BEFORE -> ShippingState.unitsIn(earlier).getOrDefault(item.line(), 0);
                case QUANTITY -> units.quantity();
                case CARRIER -> parcel == null ? null : parcel.carrier();
                case TRACKING_NUMBER -> parcel == null ? null : parcel.trackingNumber();
            };
            cells.add(requireNonNullElse(cell, ""));
        }
        return cells;
    }

    private static String options(OrderItemView item) {
        return new TreeMap<>(requireNonNullElse(item.metadata(), Map.<String, String>of()))
                .entrySet().stream()
                        .map(option -> option.getKey() + ": " + option.getValue())
                        .collect(joining("; "));
    }
}
