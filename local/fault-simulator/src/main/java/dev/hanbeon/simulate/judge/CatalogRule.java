package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.ApiRequest;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.StoredRow;
import java.util.List;

/** The shop's word on what may be ordered: a product's switch, and its own number for an order. */
final class CatalogRule extends Rule {
    static final String EDIT = "PUT /admin/products/{sku}";

    CatalogRule(Bench bench) {
        super(bench);
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        for (Change change : changes) {
            StoredRow row = change.after();
            if (row.is("product") && row.service().equals("order")) {
                boolean before = change.before() == null || isOnSale(change.before());
                boolean asked = by.serves(EDIT)
                        .map(ask -> ask.body().path("onSale").asBoolean(before))
                        .orElse(before);
                require(isOnSale(row) == asked, Check.SALE_STATUS_KEPT, () -> by + " wrote " + row.at());
            } else if (change.inserts("order")) {
                by.serves(PriceRule.BY_BUYER, PriceRule.BY_SHOP).ifPresent(ask -> placed(ask, row));
            }
        }
    }

    static boolean isOnSale(StoredRow product) {
        return product.optional("onSale").asBoolean(true);
    }

    static boolean hasNumber(StoredRow order, ApiRequest ask) {
        JsonNode stored = order.optional("purchase", "merchantOrderId");
        String asked = ask.body().path("merchantOrderId").asText();
        return !stored.isMissingNode() && Evidence.composed(stored.asText("")).equals(Evidence.composed(asked));
    }

    private void placed(ApiRequest ask, StoredRow order) {
        for (JsonNode line : Bills.lines(order)) {
            List<StoredRow> states = evidence.since(
                            ask.at(), line.required("sku").asText(), "product")
                    .toList();
            require(
                    states.isEmpty() || states.stream().anyMatch(CatalogRule::isOnSale),
                    Check.ORDERED_ON_SALE,
                    () -> order + " has " + line.path("sku"));
        }
        if (ask.body().has("merchantOrderId")) {
            List<StoredRow> standing = rows().all("order").stream()
                    .filter(other -> hasNumber(other, ask) && !other.status().equals("CANCELLED"))
                    .toList();
            require(
                    standing.size() == 1,
                    Check.ONE_ORDER_A_NUMBER,
                    () -> ask.body().path("merchantOrderId") + " is on " + standing);
        }
    }
}
