package dev.hanbeon.backoffice.cli;

import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.order.ProductRequest;
import dev.hanbeon.contracts.api.order.ProductView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.HelpOrder;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "products",
        description = "List the price list, stop or start a product's sale, and import prices and stock.",
        subcommands = ImportCommand.class)
@HelpOrder({"list", "on-sale", "off-sale", "import"})
public final class ProductCommands {
    private static final List<Column<ProductView>> PRODUCTS = List.of(
            Column.text("SKU", ProductView::sku),
            Column.text("Name", ProductView::name),
            Column.won("Price", ProductView::price),
            Column.text("Tax-free", ProductView::taxFree),
            Column.text("On sale", ProductView::onSale),
            Column.text("Digital", product -> product.digital() ? true : null),
            Column.time("Changed", AuditView::at).within(ProductView::updatedBy));

    @Command(description = "List products, oldest first.")
    void list(@Mixin ListCommand command) {
        command.list(command.client().catalog().products(), PRODUCTS);
    }

    @Command(name = "on-sale", description = "Take orders for a product.")
    void onSale(@Mixin OperatorCommand command, @Parameters(paramLabel = "SKU") String sku) {
        setOnSale(command, sku, true);
    }

    @Command(name = "off-sale", description = "Refuse new orders for a product, whatever its stock.")
    void offSale(@Mixin OperatorCommand command, @Parameters(paramLabel = "SKU") String sku) {
        setOnSale(command, sku, false);
    }

    private static void setOnSale(OperatorCommand command, String sku, boolean onSale) {
        ProductView old = command.client().catalog().product(sku);
        ProductRequest request =
                new ProductRequest(old.name(), old.price(), old.taxFree(), onSale, old.version(), null);
        command.show(command.client().catalog().putProduct(sku, request), PRODUCTS);
    }
}
