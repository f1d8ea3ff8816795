package dev.hanbeon.backoffice.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.CancelRequest;
import dev.hanbeon.contracts.api.order.CompensationView;
import dev.hanbeon.contracts.api.order.FulfilmentRequest;
import dev.hanbeon.contracts.api.order.OrderItemView;
import dev.hanbeon.contracts.api.order.OrderRefundView;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.order.ShipRequest;
import dev.hanbeon.contracts.api.order.ShipmentView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.Table;
import java.util.ArrayList;
import java.util.List;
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
    static final List<Column<AdminOrderView>> COLUMNS = List.of(
            Column.text("Order", AdminOrderView::orderId),
            Column.time("Created", AdminOrderView::createdAt),
            Column.text("Status", AdminOrderView::status),
            Column.won("Amount", AdminOrderView::amount),
            Column.won("Refunded", AdminOrderView::refundedAmount),
            Column.text("Buyer", AdminOrderView::buyerId),
            Column.text("Shop's id", AdminOrderView::merchantOrderId),
            Column.text("Name", AdminOrderView::orderName));

    private static final List<Column<AdminOrderView>> FIELDS = Column.extend(
            COLUMNS,
            Column.won("Refundable", AdminOrderView::refundableAmount),
            Column.won("Disputed by Toss", AdminOrderView::disputedAmount),
            Column.text("Cannot ship", AdminOrderView::blockedBy),
            Column.text("Coupons", AdminOrderView::couponCodes),
            Column.text("Cancelled for", AdminOrderView::cancelReason),
            Column.text("Restocked", AdminOrderView::restocked),
            Column.text("Short of", AdminOrderView::shortSkus),
            Column.text("Refund", AdminOrderView::refundStatus),
            Column.text("Compensation", CompensationView::status).within(AdminOrderView::compensation),
            Column.text("Carrier", ShipmentView::carrier).within(AdminOrderView::shipment),
            Column.text("Tracking number", ShipmentView::trackingNumber).within(AdminOrderView::shipment));

    private static final List<Column<Line>> LINES = List.of(
            Column.count("Line", OrderItemView::line).within(Line::item),
            Column.text("SKU", OrderItemView::sku).within(Line::item),
            Column.text("Name", Line::name),
            Column.count("Quantity", OrderItemView::quantity).within(Line::item),
            Column.count("Returned", OrderItemView::returnedQuantity).within(Line::item),
            Column.won("Price", OrderItemView::unitPrice).within(Line::item),
            Column.won("Discount", OrderItemView::discountAmount).within(Line::item),
            Column.won("Amount", Line::amount),
            Column.text("Tax-free", OrderItemView::taxFree).within(Line::item));

    private static final List<Column<OrderRefundView>> REFUNDS = List.of(
            Column.text("Refund", OrderRefundView::refundId),
            Column.time("Asked", OrderRefundView::createdAt),
            Column.text("Status", OrderRefundView::status),
            Column.won("Amount", OrderRefundView::amount),
            Column.text("Returned", OrderCommands::returned),
            Column.text("Last failure", OrderRefundView::failureCode),
            Column.text("By", AuditView::actor).within(OrderRefundView::by),
            Column.text("Reason", AuditView::reason).within(OrderRefundView::by));

    /** An item, or a fee. */
    private record Line(String name, long amount, @Nullable OrderItemView item) {}

    private record WithRefunds(@JsonUnwrapped AdminOrderView order, List<OrderRefundView> refunds) {}

    static String describe(AdminOrderView order) {
        return "order " + order.orderId() + " (" + order.orderName() + ", " + order.status() + ", "
                + Format.won(order.amount()) + ", of which " + Format.won(order.refundedAmount()) + " is refunded)";
    }

    private static String returned(OrderRefundView refund) {
        return refund.items().stream()
                .map(item -> item.quantity() + " x " + item.sku() + (item.restock() ? "" : " (off sale)"))
                .collect(joining(", "));
    }

    /** Moves one order on. */
    abstract static class Step extends OperatorCommand {
        @Parameters(paramLabel = "ORDER")
        String orderId = "";

        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();
    }

    @Command(name = "list", description = "List orders, oldest first.")
    static final class ListThem extends StatusListCommand<OrderStatus> {
        @Option(
                names = "--tracking-number",
                paramLabel = "NUMBER",
                description = "Only the orders that have this number. It takes no other filter.")
        @Nullable
        String trackingNumber;

        @Mixin
        PeriodOptions days = new PeriodOptions();

        ListThem() {
            super(Enums.known(OrderStatus.class), "");
        }

        @Override
        int run() {
            return list(days.period(this).orders(client(), status()).where("trackingNumber", trackingNumber), COLUMNS);
        }
    }

    @Command(name = "show", description = "Show an order with its lines and refunds. For its story, see explain.")
    static final class Show extends OperatorCommand {
        @Parameters(paramLabel = "ORDER")
        String orderId = "";

        @Override
        int run() {
            AdminOrderView order = client().orders().get(orderId);
            List<OrderRefundView> refunds =
                    client().orders().refunds(orderId).stream().toList();
            List<Line> lines = new ArrayList<>();
            order.items().forEach(item -> lines.add(new Line(item.name(), item.amount(), item)));
            order.fees().forEach(fee -> lines.add(new Line(fee.name(), fee.amount(), null)));
            return print(new WithRefunds(order, refunds), () -> {
                Table.printFields(out(), FIELDS, order);
                section(lines, LINES);
                section(refunds, REFUNDS);
            });
        }
    }

    @Command(
            name = "cancel",
            description = "Cancel an order that has not shipped, and refund what remains of its charge.")
    static final class Cancel extends Step {
        @Option(names = "--no-restock", description = "Keep its units off sale.")
        boolean keepOffSale;

        @Mixin
        Consent consent = new Consent();

        @Override
        int run() {
            String units = keepOffSale ? "keep its units off sale." : "put its units back on sale.";
            confirm(consent, "Cancel " + describe(client().orders().get(orderId)) + ", refund any charge and " + units);
            CancelRequest request = new CancelRequest(signature.actor, signature.reason, !keepOffSale);
            return show(client().orders().cancel(orderId, request), FIELDS);
        }
    }

    @Command(name = "prepare", description = "Start to prepare a paid order. The buyer can then no longer cancel.")
    static final class Prepare extends Step {
        @Override
        int run() {
            FulfilmentRequest request = new FulfilmentRequest(signature.actor, signature.reason);
            return show(client().orders().prepare(orderId, request), FIELDS);
        }
    }

    @Command(name = "ship", description = "Record that a prepared order has shipped, or correct its tracking.")
    static final class Ship extends Step {
        @Option(names = "--carrier", paramLabel = "NAME", description = "Give '' to clear it.")
        @Nullable
        String carrier;

        @Option(names = "--tracking-number", paramLabel = "NUMBER", description = "Give '' to clear it.")
        @Nullable
        String trackingNumber;

        @Override
        int run() {
            ShipRequest request = new ShipRequest(signature.actor, signature.reason, carrier, trackingNumber);
            return show(client().orders().ship(orderId, request), FIELDS);
        }
    }

    @Command(name = "deliver", description = "Record that a shipped order has arrived.")
    static final class Deliver extends Step {
        @Override
        int run() {
            FulfilmentRequest request = new FulfilmentRequest(signature.actor, signature.reason);
            return show(client().orders().deliver(orderId, request), FIELDS);
        }
    }
}
