package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.INTEGER;

import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Row;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.inventory.AdjustmentRequest;
import dev.hanbeon.contracts.api.inventory.AdjustmentView;
import dev.hanbeon.contracts.api.inventory.CountRequest;
import dev.hanbeon.contracts.api.inventory.StockView;
import java.util.Optional;

/** Changing and counting the units on sale. */
final class StockForms {
    private StockForms() {}

    /** Sales do not make it stale, since a change is right whatever was sold. Another adjustment may be the same one. */
    static Form adjust(Visit visit) {
        String sku = visit.id("sku");
        return about(visit, sku, visit.admin().stock().find(sku))
                .asking("delta", INTEGER)
                .signed()
                .sending(answers -> {
                    var request = new AdjustmentRequest(answers.integer("delta"), answers.actor(), answers.reason());
                    visit.admin().stock().adjust(sku, request, answers.key());
                });
    }

    static Form count(Visit visit) {
        String sku = visit.id("sku");
        Optional<StockView> stock = visit.admin().stock().find(sku);
        long available = stock.map(StockView::available).orElse(0L);
        Form form = about(visit, sku, stock).restingOn(available);
        return form.asking("count", INTEGER)
                .filling("available", "count")
                .signed()
                .sending(answers -> {
                    var request =
                            new CountRequest(answers.integer("count"), available, answers.actor(), answers.reason());
                    visit.admin().stock().count(sku, request, answers.key());
                });
    }

    private static Form about(Visit visit, String sku, Optional<StockView> stock) {
        Form form = new Form(visit, MenuItem.PRODUCTS, Address.PRODUCT.of(sku));
        Row facts = new Row(visit)
                .id("sku", sku)
                .number("available", stock.map(StockView::available).orElse(0L));
        if (stock.isPresent()) {
            for (AdjustmentView latest :
                    visit.admin().stock().adjustments(sku).page(1, null).items()) {
                facts.number("lastAdjustment", latest.delta())
                        .noting(visit.time(latest.audit().at()));
                form.restingOn(latest.sequence()).lastChangedBy(latest.audit());
            }
        }
        return form.showing(facts);
    }
}
