package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.INTEGER;

import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.client.StockApi;
import dev.hanbeon.contracts.api.inventory.AdjustmentRequest;
import dev.hanbeon.contracts.api.inventory.CountRequest;
import dev.hanbeon.contracts.api.inventory.StockView;
import java.util.Optional;

/** Changing and counting the units on sale. */
final class StockForms {
    private final StockApi stock;
    private final String sku;
    private final long available;
    private final Form form;

    StockForms(Visit visit) {
        this.stock = visit.admin().stock();
        this.sku = visit.id("sku");
        Optional<StockView> found = stock.find(sku);
        this.available = found.map(StockView::available).orElse(0L);
        this.form = new Form(visit, MenuItem.PRODUCTS, Address.PRODUCT.of(sku));
        ViewRow facts = new ViewRow(visit).id("sku", sku).number("available", available);
        found.flatMap(known -> stock.adjustments(sku).first()).ifPresent(latest -> {
            facts.number("lastAdjustment", latest.delta())
                    .noting(visit.time(latest.audit().at()));
            form.restingOn(latest.sequence()).lastChangedBy(latest.audit());
        });
        form.showing(facts);
    }

    /** Sales do not make it stale, since a change is right whatever was sold. Another adjustment may be the same one. */
    Form adjust() {
        return form.asking("delta", INTEGER).signed().sending(answers -> {
            var request = new AdjustmentRequest(answers.integer("delta"), answers.actor(), answers.reason());
            stock.adjust(sku, request, answers.key());
        });
    }

    Form count() {
        form.restingOn(available).asking("count", INTEGER).filling("available", "count");
        return form.signed().sending(answers -> {
            var request = new CountRequest(answers.integer("count"), available, answers.actor(), answers.reason());
            stock.count(sku, request, answers.key());
        });
    }
}
