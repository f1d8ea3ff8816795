package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.pricelist.Product;
import dev.hanbeon.terminal.Column;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "products",
        description = "List the price list, stop or start a product's sale, and import prices and stock.",
        subcommands = {
            ProductCommands.ListThem.class,
            ProductCommands.OnSale.class,
            ProductCommands.OffSale.class,
            ImportCommand.class
        })
public final class ProductCommands {
    private static final List<Column<JsonNode>> PRODUCTS = List.of(
            Pointer.text("SKU", "sku"),
            Pointer.text("Name", "name"),
            Pointer.won("Price", "price"),
            Pointer.text("Tax-free", "taxFree"),
            Pointer.text("On sale", "onSale"),
            Pointer.time("Changed", "updatedBy/at"));

    @Command(name = "list", description = "List products, oldest first.")
    static final class ListThem extends ListCommand {
        @Override
        int run() {
            return list("/admin/products", PRODUCTS);
        }
    }

    abstract static class SaleCommand extends OperatorCommand {
        @Parameters(paramLabel = "SKU")
        String sku = "";

        final int setOnSale(boolean onSale) {
            return show(
                    Product.of(admin().get(Product.pathOf(sku)))
                            .withOnSale(onSale)
                            .save(admin(), sku),
                    PRODUCTS);
        }
    }

    @Command(name = "on-sale", description = "Take orders for a product.")
    static final class OnSale extends SaleCommand {
        @Override
        int run() {
            return setOnSale(true);
        }
    }

    @Command(name = "off-sale", description = "Refuse new orders for a product, whatever its stock.")
    static final class OffSale extends SaleCommand {
        @Override
        int run() {
            return setOnSale(false);
        }
    }
}
