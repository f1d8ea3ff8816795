package dev.hanbeon.backoffice.cli;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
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

    private static final List<Column<JsonNode>> ADJUSTMENTS = List.of(
            Pointer.time("Time", "audit/at"),
            Pointer.count("Change", "delta"),
            Pointer.count("Available", "available"),
            Pointer.text("By", "audit/actor"),
            Pointer.text("Reason", "audit/reason"));

    @Command(name = "list", description = "List the units on sale, by SKU.")
    static final class ListThem extends ListCommand {
        @Override
        int run() {
            return list("/admin/stock", List.of(Pointer.text("SKU", "sku"), Pointer.count("Available", "available")));
        }
    }

    @Command(name = "show", description = "Show a SKU's units on sale and its latest adjustments.")
    static final class Show extends OperatorCommand {
        @Parameters(paramLabel = "SKU")
        String sku = "";

        @Override
        int run() {
            ObjectNode stock = (ObjectNode) admin().get(path("/admin/stock/{}", sku));
            stock.putArray("adjustments")
                    .addAll(admin().page(path("/admin/stock/{}/adjustments", sku), LATEST, null)
                            .items());
            return print(stock, () -> {
                say(sku + ": " + Format.number(stock.path("available").asLong()) + " on sale");
                section(stock.path("adjustments"), ADJUSTMENTS);
            });
        }
    }

    @Command(name = "set", description = "Set the units on sale to a count. It is refused if a sale gets in between.")
    static final class SetCount extends OperatorCommand {
        @Parameters(index = "0", paramLabel = "SKU")
        String sku = "";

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

        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Mixin
        RequestKey key = new RequestKey();

        @Override
        int run() {
            String stock = path("/admin/stock/{}", sku);
            long seen = expected != null
                    ? expected
                    : admin().find(stock)
                            .map(now -> now.path("available").asLong())
                            .orElse(0L);
            ObjectNode count = signature.body().put("available", available).put("expectedAvailable", seen);
            return show(admin().put(stock, count, key.announce(this)), ADJUSTMENTS);
        }
    }

    @Command(name = "adjust", description = "Add units or take them away. The first adjustment creates the SKU.")
    static final class Adjust extends OperatorCommand {
        @Parameters(index = "0", paramLabel = "SKU")
        String sku = "";

        @Parameters(index = "1", paramLabel = "DELTA", description = "The units to add, or to remove if negative.")
        long delta;

        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Mixin
        RequestKey key = new RequestKey();

        @Override
        int run() {
            return show(
                    admin().post(
                                    path("/admin/stock/{}/adjustments", sku),
                                    signature.body().put("delta", delta),
                                    key.announce(this)),
                    ADJUSTMENTS);
        }
    }
}
