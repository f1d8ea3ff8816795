package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.pricelist.LimitsEdit;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.order.ProductRequest;
import dev.hanbeon.contracts.api.order.ProductRequestBuilder;
import dev.hanbeon.contracts.api.order.ProductView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.HelpOrder;
import java.util.List;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "products",
        description = "List the price list, stop, start or limit a product's sale, and import prices and stock.",
        subcommands = ImportCommand.class)
@HelpOrder({"list", "on-sale", "off-sale", "limit", "import"})
public final class ProductCommands {
    private static final List<Column<ProductView>> PRODUCTS = List.of(
            Column.text("SKU", ProductView::sku),
            Column.text("Name", ProductView::name),
            Column.won("Price", ProductView::price),
            Column.text("Tax-free", ProductView::taxFree),
            Column.text("On sale", ProductView::onSale),
            Column.text("Digital", product -> product.digital() ? true : null),
            Column.count("Per buyer", ProductView::maxPerBuyer),
            Column.time("Starts", ProductView::saleStartsAt),
            Column.time("Ends", ProductView::saleEndsAt),
            Column.text("Drop", product -> product.drop() ? true : null),
            Column.text("Now", ProductView::saleStatus),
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

    @Command(
            description =
                    "Set a product's limit for each buyer, its sale window, or that it is a drop. The rest stays.")
    void limit(
            @Mixin OperatorCommand command, @Parameters(paramLabel = "SKU") String sku, @Mixin LimitOptions options) {
        LimitsEdit limits = options.read(command);
        edit(command, sku, limits::addedTo);
    }

    private static void setOnSale(OperatorCommand command, String sku, boolean onSale) {
        edit(
                command,
                sku,
                kept -> ProductRequestBuilder.builder(kept).onSale(onSale).build());
    }

    private static void edit(OperatorCommand command, String sku, UnaryOperator<ProductRequest> change) {
        ProductView old = command.client().catalog().product(sku);
        ProductRequest kept = ProductRequestBuilder.builder()
                .name(old.name())
                .price(old.price())
                .taxFree(old.taxFree())
                .expectedVersion(old.version())
                .build();
        command.show(command.client().catalog().putProduct(sku, change.apply(kept)), PRODUCTS);
    }
}
