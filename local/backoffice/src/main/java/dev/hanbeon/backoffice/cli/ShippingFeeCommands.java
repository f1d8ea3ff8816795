package dev.hanbeon.backoffice.cli;

import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.order.ShippingRequest;
import dev.hanbeon.contracts.api.order.ShippingView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.HelpOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "shipping", description = "Show or set the shipping fee of orders from the price list.")
@HelpOrder({"show", "set"})
public final class ShippingFeeCommands {
    private static final List<Column<ShippingView>> FIELDS = List.of(
            Column.won("Fee", ShippingView::fee),
            Column.won("Free from", ShippingView::freeFrom),
            Column.time("Changed", AuditView::at).within(ShippingView::updatedBy));

    @Command(description = "Show the fee, and the total from which shipping is free.")
    void show(@Mixin OperatorCommand command) {
        command.show(command.client().catalog().shipping(), FIELDS);
    }

    @Command(description = "Set the fee of new orders.")
    void set(
            @Mixin OperatorCommand command,
            @Option(
                            names = "--fee",
                            paramLabel = "WON",
                            required = true,
                            converter = Won.class,
                            description = "0 for none.")
                    long fee,
            @Option(
                            names = "--free-from",
                            paramLabel = "WON",
                            converter = Won.class,
                            description = "Goods of this total before coupons ship free. Without it, every order pays.")
                    @Nullable
                    Long freeFrom) {
        command.show(command.client().catalog().putShipping(new ShippingRequest(fee, freeFrom, null)), FIELDS);
    }
}
