package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.facts.TypedCart;
import dev.hanbeon.contracts.api.order.CartRequest;
import dev.hanbeon.contracts.api.order.OrderItemView;
import dev.hanbeon.contracts.api.order.QuoteView;
import dev.hanbeon.contracts.events.OrderFee;
import dev.hanbeon.terminal.Column;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "quote",
        description = "Price a cart from the price list as a buyer's order would be. It holds nothing.")
final class QuoteCommand extends OperatorCommand implements Runnable {
    private static final List<Column<QuoteView>> FIELDS = List.of(
            Column.won("Amount", QuoteView::amount),
            Column.count("Points", QuoteView::pointsAmount),
            Column.count("Points for digital goods", QuoteView::digitalPoints),
            Column.won("Discount", QuoteView::discountAmount),
            Column.won(
                    "Shipping",
                    quote -> quote.fees().stream().mapToLong(OrderFee::amount).sum()),
            Column.won("Free shipping from", QuoteView::freeFrom),
            Column.won("Tax-free", QuoteView::taxFreeAmount));

    private static final List<Column<OrderItemView>> LINES = List.of(
            Column.text("SKU", OrderItemView::sku),
            Column.text("Name", OrderItemView::name),
            Column.count("Quantity", OrderItemView::quantity),
            Column.won("Price", OrderItemView::unitPrice),
            Column.won("Discount", OrderItemView::discountAmount),
            Column.won("Amount", OrderItemView::amount),
            Column.count("In points", OrderItemView::pointsAmount));

    @Option(names = "--buyer", paramLabel = "BUYER", required = true, description = "Whose uses of the coupons count.")
    String buyerId = "";

    @Option(
            names = "--item",
            paramLabel = "SKU=QUANTITY",
            required = true,
            converter = ItemReader.class,
            description = "A line of the cart. Repeat it for more lines.")
    List<CartRequest.Item> items = new ArrayList<>();

    @Option(names = "--coupon", paramLabel = "CODE", description = "Repeat it for more coupons, which apply in turn.")
    List<String> codes = new ArrayList<>();

    @Option(
            names = "--points",
            paramLabel = "POINTS",
            converter = Won.class,
            description = "Points that pay part or all of it. The balance is not looked at.")
    @Nullable
    Long points;

    @Override
    public void run() {
        QuoteView quote = client().orders().quoteCart(buyerId, new CartRequest(items, codes, null).withPoints(points));
        show(quote, FIELDS, quote.items(), LINES);
    }

    static final class ItemReader implements ITypeConverter<CartRequest.Item> {
        @Override
        public CartRequest.Item convert(String text) {
            try {
                return TypedCart.item(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException("'" + text + "' " + e.getMessage());
            }
        }
    }
}
