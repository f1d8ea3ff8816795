package dev.hanbeon.backoffice.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.hanbeon.backoffice.explain.MethodWords;
import dev.hanbeon.backoffice.explain.Phrases;
import dev.hanbeon.backoffice.facts.Whereabouts;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.OrderRefundView;
import dev.hanbeon.contracts.api.order.PartialRefundRequest;
import dev.hanbeon.contracts.api.order.PartialRefundRequest.Item;
import dev.hanbeon.contracts.api.order.RefundQuoteView;
import dev.hanbeon.terminal.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(name = "refund", description = "Refund part of a paid order, and take returned units back.")
final class RefundOrderCommand extends DecisionCommand implements Runnable {
    @Parameters(paramLabel = "ORDER")
    String orderId = "";

    @Option(
            names = "--amount",
            paramLabel = "WON",
            converter = Won.class,
            description = "What Toss pays back, such as 12,000. Default: what was charged for the returned units.")
    @Nullable
    Long amount;

    @Option(
            names = "--points",
            paramLabel = "POINTS",
            converter = Won.class,
            description = "The points to give back. Default: those that paid for the returned units.")
    @Nullable
    Long points;

    @Option(
            names = "--tax-free-amount",
            paramLabel = "WON",
            converter = Won.class,
            description = "The part of it that was tax-free.")
    @Nullable
    Long taxFreeAmount;

    @Option(
            names = "--item",
            paramLabel = "LINE=QUANTITY",
            converter = ItemReader.class,
            description = "Returned units of a line, numbered from 0 as in orders show. Repeat it for more lines.")
    List<Item> items = new ArrayList<>();

    @Option(
            names = "--restock",
            negatable = true,
            description =
                    "Whether the returned units go back on sale. Needed with --item. With an --amount of all that is"
                            + " left and no --item, it takes every remaining unit back.")
    @Nullable
    Boolean restock;

    @Option(
            names = "--shipped",
            negatable = true,
            description =
                    "Whether the units of --item had left in a parcel. Default: those that have not are taken first.")
    @Nullable
    Boolean shipped;

    @Option(names = "--dry-run", description = "Show what would be refunded and returned, and do nothing.")
    boolean dryRun;

    @Mixin
    RequestKey key = new RequestKey();

    @Override
    public void run() {
        if (amount == null && points == null && items.isEmpty()) {
            throw mistake("Give --item, --amount or --points");
        }
        if (!items.isEmpty() && restock == null) {
            throw mistake("With --item, give --restock or --no-restock");
        }
        if (items.isEmpty() && shipped != null) {
            throw mistake("--shipped and --no-shipped need --item");
        }
        AdminOrderView order = client().orders().get(orderId);
        items.forEach(item -> refuseUnknownLine(order, item));
        PartialRefundRequest request = requestOn(order);
        if (dryRun) {
            RefundQuoteView quote = client().orders().quoteRefund(orderId, request);
            print(quote, () -> say(proposal(order, quote) + " This was a dry run, so nothing was done."));
            return;
        }
        confirm(proposalOrRepeat(order, request));
        OrderRefundView refund = client().orders().refund(orderId, request, key.announce(this));
        String outcome = refund.amount() == 0 && refund.points() == null
                ? "Return " + refund.refundId() + " is recorded, and no money moves."
                : "Refund " + refund.refundId() + " of "
                        + Phrases.TERMINAL.wonAndPoints(refund.amount(), refund.points())
                        + " is accepted. Follow it with explain.";
        print(refund, () -> say(outcome + returned(refund.items(), item -> item.quantity() + " x " + item.sku())));
    }

    /** The guards tie the refund to the order as it is shown, however long the operator takes to agree. */
    private PartialRefundRequest requestOn(AdminOrderView order) {
        return new PartialRefundRequest(
                amount,
                taxFreeAmount,
                items.isEmpty()
                        ? null
                        : items.stream()
                                .map(item -> new Item(item.line(), item.quantity(), shipped))
                                .toList(),
                restock,
                requireNonNull(order.refundableAmount(), "refundableAmount"),
                requireNonNull(order.returnedQuantity(), "returnedQuantity"),
                signature.actor,
                signature.reason,
                points,
                order.refundablePoints());
    }

    /** An earlier run under this key may be the very reason why the refund can no longer be quoted. */
    private String proposalOrRepeat(AdminOrderView order, PartialRefundRequest request) {
        try {
            return proposal(order, client().orders().quoteRefund(orderId, request));
        } catch (ApiException e) {
            boolean noLongerFits = e.status() == 409 || e.status() == 422;
            if (!noLongerFits || !spec.commandLine().getParseResult().hasMatchedOption("--key")) {
                throw e;
            }
            return "Ask again for the refund with the key " + key.key + " of " + OrderCommands.describe(order) + ".";
        }
    }

    private String proposal(AdminOrderView order, RefundQuoteView quote) {
        long taxFree = quote.taxFreeAmount();
        String worth = Phrases.TERMINAL.wonAndPoints(quote.itemsAmount(), quote.itemsPoints());
        String back = Phrases.TERMINAL.wonAndPoints(quote.amount(), quote.points());
        boolean soldForOther =
                quote.itemsAmount() + requireNonNullElse(quote.itemsPoints(), 0L) > 0 && !worth.equals(back);
        return "Refund " + back + (taxFree > 0 ? " (" + Format.won(taxFree) + " tax-free)" : "")
                + " of " + OrderCommands.describe(order) + "."
                + returned(quote.items(), item -> item.quantity() + " x " + item.sku())
                + (Whereabouts.isPartlyShipped(order) && !quote.items().isEmpty()
                        ? " Of those, "
                                + quote.items().stream()
                                        .mapToInt(item -> requireNonNullElse(item.shippedQuantity(), 0))
                                        .sum()
                                + " had shipped, and the others will not."
                        : "")
                + (soldForOther ? " Those units were sold for " + worth + "." : "")
                + (quote.cancelsOrder() ? " It leaves no money, which cancels the order." : "")
                + (Whereabouts.shipsOnPointsAfter(order, quote)
                        ? " Points still pay for the order, so it will ship. To end it, use orders cancel."
                        : "")
                + client().payments()
                        .find(orderId)
                        .flatMap(payment -> MethodWords.TERMINAL.warning(payment, quote.amount(), now()))
                        .map(warning -> " " + warning)
                        .orElse("");
    }

    private <T> String returned(List<T> lines, Function<T, String> words) {
        String units = lines.stream().map(words).collect(joining(", "));
        String fate = Boolean.TRUE.equals(restock) ? "back on sale" : "kept off sale";
        return units.isEmpty() ? "" : " Returned, and " + fate + ": " + units + ".";
    }

    private void refuseUnknownLine(AdminOrderView order, Item item) {
        int last = order.items().size() - 1;
        if (item.line() > last) {
            throw mistake("--item names line " + item.line() + ", but the order's lines are 0 to " + last);
        }
    }

    static final class ItemReader implements ITypeConverter<Item> {
        private static final Pattern FORM = Pattern.compile("(\\d{1,4})=(\\d{1,9})");

        @Override
        public Item convert(String text) {
            Matcher item = FORM.matcher(text);
            if (!item.matches()) {
                throw new TypeConversionException("'" + text + "' is not LINE=QUANTITY, such as 0=2");
            }
            return new Item(Integer.parseInt(item.group(1)), Integer.parseInt(item.group(2)));
        }
    }
}
