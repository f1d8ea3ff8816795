package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.terminal.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(name = "refund", description = "Refund part of a paid order, and take returned units back.")
final class RefundOrderCommand extends OrderCommands.OneOrder {
    record Returned(int line, int quantity) {}

    @Option(
            names = "--amount",
            paramLabel = "WON",
            converter = Won.class,
            description = "What the buyer gets back, such as 12,000. Default: what the returned units were sold for.")
    @Nullable
    Long amount;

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
            converter = Item.class,
            description = "Returned units of a line, numbered from 0 as in orders show. Repeat it for more lines.")
    List<Returned> items = new ArrayList<>();

    @Option(
            names = "--restock",
            negatable = true,
            description =
                    "Whether the returned units go back on sale. Needed with --item. With an --amount of all that is"
                            + " left and no --item, it takes every remaining unit back.")
    @Nullable
    Boolean restock;

    @Option(names = "--dry-run", description = "Show what would be refunded and returned, and do nothing.")
    boolean dryRun;

    @Mixin
    Signature.WithReason signature = new Signature.WithReason();

    @Mixin
    RequestKey key = new RequestKey();

    @Mixin
    Consent consent = new Consent();

    @Override
    int run() {
        if (amount == null && items.isEmpty()) {
            throw mistake("Give --item, --amount or both");
        }
        if (!items.isEmpty() && restock == null) {
            throw mistake("With --item, give --restock or --no-restock");
        }
        JsonNode order = admin().get(order());
        items.forEach(item -> refuseUnknownLine(order, item));
        ObjectNode body = requestOn(order);
        if (dryRun) {
            JsonNode quote = quote(body);
            return print(quote, () -> say(proposal(order, quote) + " This was a dry run, so nothing was done."));
        }
        confirm(consent, proposalOrRepeat(order, body));
        JsonNode refund = admin().post(order() + "/refunds", body, key.announce(this));
        String id = refund.path("refundId").asText();
        long won = refund.path("amount").asLong();
        return print(
                refund,
                () -> say((won == 0
                                ? "Return " + id + " is recorded, and no money moves."
                                : "Refund " + id + " of " + Format.won(won) + " is accepted. Follow it with explain.")
                        + returned(refund)));
    }

    /** The guards tie the refund to the order as it is shown, however long the operator takes to agree. */
    private ObjectNode requestOn(JsonNode order) {
        ObjectNode body = signature
                .body()
                .put("amount", amount)
                .put("taxFreeAmount", taxFreeAmount)
                .put("restock", restock)
                .put("expectedRefundable", order.required("refundableAmount").asLong())
                .put("expectedReturned", order.required("returnedQuantity").asLong())
                .removeNulls();
        return items.isEmpty() ? body : body.putPOJO("items", items);
    }

    /** A quote writes nothing. It carries a key only because the client repeats no other POST. */
    private JsonNode quote(ObjectNode body) {
        return admin().post(order() + "/refunds/quote", body, ApiConnection.newKey());
    }

    /** An earlier run under this key may be the very reason why the refund can no longer be quoted. */
    private String proposalOrRepeat(JsonNode order, ObjectNode body) {
        try {
            return proposal(order, quote(body));
        } catch (ApiException e) {
            boolean noLongerFits = e.status() == 409 || e.status() == 422;
            if (!noLongerFits || !spec.commandLine().getParseResult().hasMatchedOption("--key")) {
                throw e;
            }
            return "Ask again for the refund with the key " + key.key + " of " + describe(order) + ".";
        }
    }

    private String proposal(JsonNode order, JsonNode quote) {
        long won = quote.path("amount").asLong();
        long taxFree = quote.path("taxFreeAmount").asLong();
        long worth = quote.path("itemsAmount").asLong();
        return "Refund " + Format.won(won) + (taxFree > 0 ? " (" + Format.won(taxFree) + " tax-free)" : "") + " of "
                + describe(order) + "." + returned(quote)
                + (worth > 0 && worth != won ? " Those units were sold for " + Format.won(worth) + "." : "")
                + (quote.path("cancelsOrder").asBoolean() ? " It leaves no money, which cancels the order." : "");
    }

    private String returned(JsonNode refund) {
        String units = refund.path("items")
                .valueStream()
                .map(item -> item.path("quantity").asText() + " x "
                        + item.path("sku").asText())
                .collect(Collectors.joining(", "));
        String fate = Boolean.TRUE.equals(restock) ? "back on sale" : "kept off sale";
        return units.isEmpty() ? "" : " Returned, and " + fate + ": " + units + ".";
    }

    private void refuseUnknownLine(JsonNode order, Returned item) {
        if (!order.path("items").has(item.line())) {
            throw mistake("--item names line " + item.line() + ", but the order's lines are 0 to "
                    + (order.path("items").size() - 1));
        }
    }

    static final class Item implements ITypeConverter<Returned> {
        private static final Pattern FORM = Pattern.compile("(\\d{1,4})=(\\d{1,9})");

        @Override
        public Returned convert(String text) {
            Matcher item = FORM.matcher(text);
            if (!item.matches()) {
                throw new TypeConversionException("'" + text + "' is not LINE=QUANTITY, such as 0=2");
            }
            return new Returned(Integer.parseInt(item.group(1)), Integer.parseInt(item.group(2)));
        }
    }
}
