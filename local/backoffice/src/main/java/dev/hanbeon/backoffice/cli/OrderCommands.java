package dev.hanbeon.backoffice.cli;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.Table;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "orders",
        description = "List, show, cancel, refund and fulfil orders.",
        subcommands = {
            OrderCommands.ListThem.class,
            OrderCommands.Show.class,
            OrderCommands.Cancel.class,
            RefundOrderCommand.class,
            OrderCommands.Prepare.class,
            OrderCommands.Ship.class,
            OrderCommands.Deliver.class
        })
public final class OrderCommands {
    static final List<Column<JsonNode>> COLUMNS = List.of(
            Pointer.text("Order", "orderId"),
            Pointer.time("Created", "createdAt"),
            Pointer.text("Status", "status"),
            Pointer.won("Amount", "amount"),
            Pointer.won("Refunded", "refundedAmount"),
            Pointer.text("Buyer", "buyerId"),
            Pointer.text("Shop's id", "merchantOrderId"),
            Pointer.text("Name", "orderName"));

    private static final List<Column<JsonNode>> FIELDS = Stream.concat(
                    COLUMNS.stream(),
                    Stream.of(
                            Pointer.won("Refundable", "refundableAmount"),
                            Pointer.won("Disputed by Toss", "disputedAmount"),
                            Pointer.text("Cannot ship", "blockedBy"),
                            Pointer.text("Coupons", "couponCodes"),
                            Pointer.text("Cancelled for", "cancelReason"),
                            Pointer.text("Restocked", "restocked"),
                            Pointer.text("Short of", "shortSkus"),
                            Pointer.text("Refund", "refundStatus"),
                            Pointer.text("Compensation", "compensation/status"),
                            Pointer.text("Carrier", "shipment/carrier"),
                            Pointer.text("Tracking number", "shipment/trackingNumber")))
            .toList();

    private static final List<Column<JsonNode>> LINES = List.of(
            Pointer.count("Line", "line"),
            Pointer.text("SKU", "sku"),
            Pointer.text("Name", "name"),
            Pointer.count("Quantity", "quantity"),
            Pointer.count("Returned", "returnedQuantity"),
            Pointer.won("Price", "unitPrice"),
            Pointer.won("Discount", "discountAmount"),
            Pointer.won("Amount", "amount"),
            Pointer.text("Tax-free", "taxFree"));

    private static final List<Column<JsonNode>> REFUNDS = List.of(
            Pointer.text("Refund", "refundId"),
            Pointer.time("Asked", "createdAt"),
            Pointer.text("Status", "status"),
            Pointer.won("Amount", "amount"),
            new Column<JsonNode>("Returned", false, OrderCommands::returned),
            Pointer.text("Last failure", "failureCode"),
            Pointer.text("By", "by/actor"),
            Pointer.text("Reason", "by/reason"));

    enum Status {
        PENDING,
        AWAITING_PAYMENT,
        PAID,
        PREPARING,
        SHIPPED,
        DELIVERED,
        CANCELLED
    }

    private static String returned(JsonNode refund) {
        return refund.path("items")
                .valueStream()
                .map(item -> item.path("quantity").asText() + " x "
                        + item.path("sku").asText() + (item.path("restock").asBoolean() ? "" : " (off sale)"))
                .collect(Collectors.joining(", "));
    }

    abstract static class OneOrder extends OperatorCommand {
        @Parameters(paramLabel = "ORDER")
        String orderId = "";

        final String order() {
            return path("/admin/orders/{}", orderId);
        }

        /** Each of these steps is idempotent, so the client may repeat it. */
        final int step(String name, ObjectNode body) {
            return show(admin().post(order() + "/" + name, body, ApiConnection.newKey()), FIELDS);
        }

        static String describe(JsonNode order) {
            return "order " + order.path("orderId").asText() + " ("
                    + order.path("orderName").asText() + ", "
                    + order.path("status").asText() + ", "
                    + Format.won(order.path("amount").asLong()) + ", of which "
                    + Format.won(order.path("refundedAmount").asLong()) + " is refunded)";
        }
    }

    @Command(name = "list", description = "List orders, oldest first.")
    static final class ListThem extends ListCommand {
        @Option(names = "--status", paramLabel = "STATUS", description = "${COMPLETION-CANDIDATES}.")
        @Nullable
        Status status;

        @Option(
                names = "--tracking-number",
                paramLabel = "NUMBER",
                description = "Only the orders that have this number. It takes no other filter.")
        @Nullable
        String trackingNumber;

        @Mixin
        PeriodOptions days = new PeriodOptions();

        @Override
        int run() {
            String orders = Query.with(Query.with(Query.with("/admin/orders", "createdFrom", days.period(this).from()), "createdBefore", days.period(this).before()), "status", status);
            return list(Query.with(orders, "trackingNumber", trackingNumber), COLUMNS);
        }
    }

    @Command(name = "show", description = "Show an order with its lines and refunds. For its story, see explain.")
    static final class Show extends OneOrder {
        @Override
        int run() {
            ObjectNode order = (ObjectNode) admin().get(order());
            order.putArray("refunds").addAll(admin().list(order() + "/refunds").toList());
            return print(order, () -> {
                Table.printFields(out(), FIELDS, order);
                section(
                        Stream.concat(
                                        order.path("items").valueStream(),
                                        order.path("fees").valueStream())
                                .toList(),
                        LINES);
                section(order.path("refunds"), REFUNDS);
            });
        }
    }

    @Command(
            name = "cancel",
            description = "Cancel an order that has not shipped, and refund what remains of its charge.")
    static final class Cancel extends OneOrder {
        @Option(names = "--no-restock", description = "Keep its units off sale.")
        boolean keepOffSale;

        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Mixin
        Consent consent = new Consent();

        @Override
        int run() {
            confirm(
                    consent,
                    "Cancel " + describe(admin().get(order())) + ", refund any charge and "
                            + (keepOffSale ? "keep its units off sale." : "put its units back on sale."));
            return step("cancel", signature.body().put("restock", !keepOffSale));
        }
    }

    @Command(name = "prepare", description = "Start to prepare a paid order. The buyer can then no longer cancel.")
    static final class Prepare extends OneOrder {
        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Override
        int run() {
            return step("prepare", signature.body());
        }
    }

    @Command(name = "ship", description = "Record that a prepared order has shipped, or correct its tracking.")
    static final class Ship extends OneOrder {
        @Option(names = "--carrier", paramLabel = "NAME", description = "Give '' to clear it.")
        @Nullable
        String carrier;

        @Option(names = "--tracking-number", paramLabel = "NUMBER", description = "Give '' to clear it.")
        @Nullable
        String trackingNumber;

        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Override
        int run() {
            return step(
                    "ship",
                    signature
                            .body()
                            .put("carrier", carrier)
                            .put("trackingNumber", trackingNumber)
                            .removeNulls());
        }
    }

    @Command(name = "deliver", description = "Record that a shipped order has arrived.")
    static final class Deliver extends OneOrder {
        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Override
        int run() {
            return step("deliver", signature.body());
        }
    }
}
