package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.inventory.AdjustmentRequest;
import dev.hanbeon.contracts.api.inventory.AdjustmentView;
import dev.hanbeon.contracts.api.inventory.CountRequest;
import dev.hanbeon.contracts.api.inventory.StockView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.HelpOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "stock", description = "List, count and adjust the stock.")
@HelpOrder({"list", "show", "set", "adjust"})
public final class StockCommands {
    private static final int LATEST = 20;

    private static final List<Column<AdjustmentView>> ADJUSTMENTS = List.of(
            Column.time("Time", AuditView::at).within(AdjustmentView::audit),
            Column.count("Change", AdjustmentView::delta),
            Column.count("Available", AdjustmentView::available),
            Column.text("By", AuditView::actor).within(AdjustmentView::audit),
            Column.text("Reason", AuditView::reason).within(AdjustmentView::audit));

    private record WithAdjustments(@JsonUnwrapped StockView stock, List<AdjustmentView> adjustments) {}

    @Command(description = "List the units on sale, held by unshipped orders and on hand, by SKU.")
    void list(@Mixin ListCommand command) {
        command.list(
                command.client().stock().list(),
                List.of(
                        Column.text("SKU", StockView::sku),
                        Column.count("Available", StockView::available),
                        Column.count("Held", StockView::held),
                        Column.count("On hand", StockView::onHand)));
    }

    @Command(description = "Show a SKU's units and its latest adjustments.")
    void show(@Mixin OperatorCommand command, @Parameters(paramLabel = "SKU") String sku) {
        StockView stock = command.client().stock().get(sku);
        List<AdjustmentView> latest =
                command.client().stock().adjustments(sku).page(LATEST, null).items();
        command.print(new WithAdjustments(stock, latest), () -> {
            command.say(sku + ": " + Format.number(stock.available()) + " on sale"
                    + (stock.held() == null || stock.onHand() == null
                            ? ". What orders hold is not known yet."
                            : ", " + Format.number(stock.held()) + " held, " + Format.number(stock.onHand())
                                    + " on hand"));
            command.section(latest, ADJUSTMENTS);
        });
    }

    @Command(
            description =
                    "Set the units on sale, or on hand, to a count. It is refused if that figure changes in between.")
    void set(
            @Mixin OperatorCommand command,
            @Mixin Signature.ReasonOptional signature,
            @Mixin RequestKey key,
            @Parameters(paramLabel = "SKU") String sku,
            @Parameters(
                            paramLabel = "UNITS",
                            description = "The units to have on sale, without those that orders hold.")
                    long units,
            @Option(
                            names = "--on-hand",
                            description = "UNITS and --expect count the shelves, with what unshipped orders hold.")
                    boolean shelves,
            @Option(
                            names = "--expect",
                            paramLabel = "UNITS",
                            description = "The units that were on sale when you counted. Default: those on sale now.")
                    @Nullable
                    Long expected) {
        long seen = expected != null
                ? expected
                : command.client()
                        .stock()
                        .find(sku)
                        .map(stock -> shelves ? stock.onHand() : Long.valueOf(stock.available()))
                        .orElse(0L);
        CountRequest request = shelves
                ? CountRequest.ofShelves(units, seen, null, signature.actor, signature.reason)
                : new CountRequest(units, seen, signature.actor, signature.reason);
        command.show(command.client().stock().count(sku, request, key.announce(command)), ADJUSTMENTS);
    }

    @Command(description = "Add units or take them away. The first adjustment creates the SKU.")
    void adjust(
            @Mixin OperatorCommand command,
            @Mixin Signature.ReasonOptional signature,
            @Mixin RequestKey key,
            @Parameters(paramLabel = "SKU") String sku,
            @Parameters(paramLabel = "DELTA", description = "The units to add, or to remove if negative.") long delta) {
        AdjustmentRequest request = new AdjustmentRequest(delta, signature.actor, signature.reason);
        command.show(command.client().stock().adjust(sku, request, key.announce(command)), ADJUSTMENTS);
    }
}
