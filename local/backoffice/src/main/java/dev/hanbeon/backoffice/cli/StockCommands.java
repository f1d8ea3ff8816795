package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.inventory.AdjustmentRequest;
import dev.hanbeon.contracts.api.inventory.AdjustmentView;
import dev.hanbeon.contracts.api.inventory.CountRequest;
import dev.hanbeon.contracts.api.inventory.StockView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "stock",
        description = "List, set and adjust the units on sale.",
        subcommands = {
            StockCommands.ListThem.class,
            StockCommands.Show.class,
            StockCommands.SetCount.class,
            StockCommands.Adjust.class
        })
public final class StockCommands {
    private static final int LATEST = 20;

    private static final List<Column<AdjustmentView>> ADJUSTMENTS = List.of(
            Column.time("Time", AuditView::at).within(AdjustmentView::audit),
            Column.count("Change", AdjustmentView::delta),
            Column.count("Available", AdjustmentView::available),
            Column.text("By", AuditView::actor).within(AdjustmentView::audit),
            Column.text("Reason", AuditView::reason).within(AdjustmentView::audit));

    private record WithAdjustments(@JsonUnwrapped StockView stock, List<AdjustmentView> adjustments) {}

    abstract static class Change extends OperatorCommand {
        @Parameters(index = "0", paramLabel = "SKU")
        String sku = "";

        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Mixin
        RequestKey key = new RequestKey();
    }

    @Command(name = "list", description = "List the units on sale, by SKU.")
    static final class ListThem extends ListCommand {
        @Override
        int run() {
            return list(
                    client().stock().list(),
                    List.of(Column.text("SKU", StockView::sku), Column.count("Available", StockView::available)));
        }
    }

    @Command(name = "show", description = "Show a SKU's units on sale and its latest adjustments.")
    static final class Show extends OperatorCommand {
        @Parameters(paramLabel = "SKU")
        String sku = "";

        @Override
        int run() {
            StockView stock = client().stock().get(sku);
            List<AdjustmentView> latest =
                    client().stock().adjustments(sku).page(LATEST, null).items();
            return print(new WithAdjustments(stock, latest), () -> {
                say(sku + ": " + Format.number(stock.available()) + " on sale");
                section(latest, ADJUSTMENTS);
            });
        }
    }

    @Command(name = "set", description = "Set the units on sale to a count. It is refused if a sale gets in between.")
    static final class SetCount extends Change {
        @Parameters(
                index = "1",
                paramLabel = "UNITS",
                description = "The units to have on sale, without those that orders hold.")
        long available;

        @Option(
                names = "--expect",
                paramLabel = "UNITS",
                description = "The units that were on sale when you counted. Default: those on sale now.")
        @Nullable
        Long expected;

        @Override
        int run() {
            long seen = expected != null
                    ? expected
                    : client().stock().find(sku).map(StockView::available).orElse(0L);
            CountRequest request = new CountRequest(available, seen, signature.actor, signature.reason);
            return show(client().stock().count(sku, request, key.announce(this)), ADJUSTMENTS);
        }
    }

    @Command(name = "adjust", description = "Add units or take them away. The first adjustment creates the SKU.")
    static final class Adjust extends Change {
        @Parameters(index = "1", paramLabel = "DELTA", description = "The units to add, or to remove if negative.")
        long delta;

        @Override
        int run() {
            AdjustmentRequest request = new AdjustmentRequest(delta, signature.actor, signature.reason);
            return show(client().stock().adjust(sku, request, key.announce(this)), ADJUSTMENTS);
        }
    }
}
