package dev.hanbeon.backoffice.cli;

import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.order.ProductRequest;
import dev.hanbeon.contracts.api.order.ProductView;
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
    private static final List<Column<ProductView>> PRODUCTS = List.of(
            Column.text("SKU", ProductView::sku),
            Column.text("Name", ProductView::name),
            Column.won("Price", ProductView::price),
            Column.text("Tax-free", ProductView::taxFree),
            Column.text("On sale", ProductView::onSale),
            Column.time("Changed", AuditView::at).within(ProductView::updatedBy));

    @Command(name = "list", description = "List products, oldest first.")
    static final class ListThem extends ListCommand {
        @Override
        int run() {
            return list(client().catalog().products(), PRODUCTS);
        }
    }

    abstract static class SaleCommand extends OperatorCommand {
        @Parameters(paramLabel = "SKU")
        String sku = "";

        final int setOnSale(boolean onSale) {
            ProductView old = client().catalog().product(sku);
            ProductRequest request = new ProductRequest(old.name(), old.price(), old.taxFree(), onSale, old.version());
            return show(client().catalog().putProduct(sku, request), PRODUCTS);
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
