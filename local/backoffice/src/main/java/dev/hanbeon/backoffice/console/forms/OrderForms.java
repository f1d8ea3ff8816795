package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.pages.Buttons;
import dev.hanbeon.backoffice.console.pages.Columns;
import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.json.Json;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Fulfilment and cancellation. */
final class OrderForms {
    private static final List<TableColumn> FACTS = List.of(
            TableColumn.text("orderName"),
            TableColumn.order(),
            TableColumn.status(),
            Columns.BUYER,
            TableColumn.won("amount"),
            TableColumn.won("refundedAmount"),
            TableColumn.number("returnedQuantity"),
            TableColumn.won("disputedAmount"),
            Columns.BLOCKED,
            TableColumn.text("shipment/carrier"),
            TableColumn.id("shipment/trackingNumber"));

    private OrderForms() {}

    /** @param step the last part of its route */
    static Form step(Visit visit, String step) {
        return about(visit, order(visit), Basis.NONE)
                .signedWithOptionalReason(visit)
                .sending(answers -> visit.admin().post(route(visit) + "/" + step, answers.signature(), answers.key()));
    }

    static Form ship(Visit visit) {
        JsonNode order = order(visit);
        return about(visit, order, Basis.of(order, "shipment"))
                .asking(
                        Field.of(visit, "carrier", Field.Kind.TEXT)
                                .optional()
                                .startingAs(order.at("/shipment/carrier")),
                        Field.of(visit, "trackingNumber", Field.Kind.TEXT)
                                .optional()
                                .startingAs(order.at("/shipment/trackingNumber")))
                .signedWithOptionalReason(visit)
                .sending(answers -> visit.admin()
                        .post(
                                route(visit) + "/ship",
                                // An empty text clears what an earlier shipment recorded.
                                answers.signature()
                                        .put("carrier", Objects.toString(answers.text("carrier"), ""))
                                        .put("trackingNumber", Objects.toString(answers.text("trackingNumber"), "")),
                                answers.key()));
    }

    static Form cancel(Visit visit) {
        // Payment knows of a charge before Order does.
        JsonNode payment = visit.admin()
                .find(path("/admin/payments/{}", visit.id("order")))
                .orElseGet(Json::object);
        boolean inDoubt = payment.path("status").asText().equals("APPROVING");
        boolean unsure = inDoubt || payment.has("disputedAmount");
        JsonNode amount = payment.path(inDoubt ? "amount" : "balance");
        return about(visit, order(visit), Basis.NONE.and(amount.asLong()), TableColumn.flag("restocked"))
                .moving(visit.won(amount), unsure ? "do.cancel.amountInDoubt" : "do.cancel.amount")
                .dangerous()
                .asking(Field.choice(visit, "restock", "true", "false").startingAs("true"))
                .signed(visit)
                .sending(answers -> visit.admin()
                        .post(
                                route(visit) + "/cancel",
                                answers.signature().put("restock", answers.isYes("restock")),
                                answers.key()));
    }

    /** @param also what the action rests on besides the order's standing */
    static Form about(Visit visit, JsonNode order, Basis also, TableColumn... more) {
        Basis basis = Basis.of(order, "status", "refundableAmount", "returnedQuantity", "disputedAmount")
                .and(also);
        return new Form(MenuItem.ORDERS, page(visit), basis)
                .showing(Panel.facts(
                        visit,
                        order,
                        Stream.concat(FACTS.stream(), Stream.of(more)).toList()))
                .possibleAmong(visit, Buttons.order(visit, order))
                .lastChangedBy(Columns.lastAudit(order.path("history").valueStream(), "by"));
    }

    static JsonNode order(Visit visit) {
        return visit.admin().get(route(visit));
    }

    static String route(Visit visit) {
        return path("/admin/orders/{}", visit.id("order"));
    }

    private static String page(Visit visit) {
        return path("/console/orders/{}", visit.id("order"));
    }
}
