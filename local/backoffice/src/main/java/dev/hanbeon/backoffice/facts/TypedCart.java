package dev.hanbeon.backoffice.facts;

import dev.hanbeon.contracts.api.order.CartRequest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cart as an operator types one for a quote. */
public final class TypedCart {
    private static final Pattern ITEM = Pattern.compile("([^=\\s]+)\\s*(?:=\\s*(\\d{1,9}))?");

    private TypedCart() {}

    /** {@code TEA=2}, or {@code TEA} for one unit. */
    public static CartRequest.Item item(String text) {
        Matcher item = ITEM.matcher(text.strip());
        if (!item.matches()) {
            throw new IllegalArgumentException("is not SKU=QUANTITY, such as TEA-01=2");
        }
        return new CartRequest.Item(item.group(1), item.group(2) == null ? 1 : Integer.parseInt(item.group(2)));
    }
}
