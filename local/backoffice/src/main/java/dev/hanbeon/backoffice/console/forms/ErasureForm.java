package dev.hanbeon.backoffice.console.forms;

import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.order.ErasureRequest;
import dev.hanbeon.contracts.api.order.ErasureView;

/** Erases a buyer. It cannot be undone, so the operator is asked a second time. */
final class ErasureForm {

    private ErasureForm() {}

    static Form of(Visit visit) {
        String buyerId = visit.id("buyer");
        return new Form(visit, MenuItem.ORDERS, Address.BUYER.of(buyerId))
                .showing(new ViewRow(visit).buyer(buyerId))
                .dangerous()
                .signed()
                .reporting(answers -> {
                    answers.confirm(new Notice("warn", visit.say("erasure.confirm", buyerId)), buyerId);
                    ErasureView erasure = visit.admin()
                            .erasures()
                            .start(new ErasureRequest(buyerId, answers.actor(), answers.reason()));
                    return FormOutcome.done(Address.ERASURE.of(erasure.erasureId()));
                });
    }
}
