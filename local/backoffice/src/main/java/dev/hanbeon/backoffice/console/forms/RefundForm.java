package dev.hanbeon.backoffice.console.forms;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A refund of money, a return of units, or both. The server prices the units, and the operator sees that price first. */
final class RefundForm {
    private final Visit visit;
    private final JsonNode order;
    private final List<JsonNode> returnable;
    private final Form form;

    private RefundForm(Visit visit) {
        this.visit = visit;
        this.order = OrderForms.order(visit);
        this.returnable = order.path("items")
                .valueStream()
                .filter(item -> unitsLeft(item) > 0)
                .toList();
        this.form = OrderForms.about(
                visit, order, Basis.NONE, TableColumn.won("refundableAmount").labelled("refundable"));
    }

    static Form of(Visit visit) {
        return new RefundForm(visit).build();
    }

    private Form build() {
        returnable.forEach(item -> form.asking(units(item)));
        if (!returnable.isEmpty()) {
            form.asking(Field.choice(visit, "restock", "true", "false").optional())
                    .filling("items", nameOf(returnable.get(0)));
        }
        Field amount = Field.of(visit, "refundAmount", Field.Kind.WON);
        form.asking(returnable.isEmpty() ? amount : amount.optional()).filling("amount", "refundAmount");
        if (order.path("taxFreeAmount").asLong() > 0) {
            form.asking(Field.of(visit, "refundTaxFree", Field.Kind.WON).optional())
                    .filling("taxFreeAmount", "refundTaxFree");
        }
        return form.signed(visit).sending(this::send);
    }

    private Field units(JsonNode item) {
        long each = item.path("amount").asLong() / item.path("quantity").asLong();
        return Field.units(
                nameOf(item),
                visit.say("refund.returned", item.path("name").asText()),
                visit.say("refund.returnable", unitsLeft(item), visit.words().won(each)),
                unitsLeft(item));
    }

    private void send(Answers answers) {
        String route = OrderForms.route(visit) + "/refunds";
        ObjectNode body = body(answers);
        JsonNode quote = visit.admin().post(route + "/quote", body, answers.key());
        boolean cancels = quote.path("cancelsOrder").asBoolean();
        if (!body.has("restock") && (body.has("items") || (cancels && !returnable.isEmpty()))) {
            throw new Mistake("restock", "mistake.restock");
        }
        if (cancels || !quote.path("items").isEmpty()) {
            form.moving(visit.won(quote.path("amount")), "do.cancel.amount");
            answers.confirm(describe(quote, answers.isYes("restock")), quote, body.path("restock"));
        }
        visit.admin().post(route, body, answers.key());
    }

    private ObjectNode body(Answers answers) {
        ObjectNode body = answers.signature()
                .put("amount", answers.won("refundAmount"))
                .put("taxFreeAmount", answers.won("refundTaxFree"))
                .put("expectedRefundable", order.path("refundableAmount").asLong())
                .put("expectedReturned", order.path("returnedQuantity").asLong())
                .removeNulls();
        for (JsonNode item : returnable) {
            Long quantity = answers.integer(nameOf(item));
            if (quantity != null && quantity != 0) {
                form.filling("items[" + body.path("items").size() + "].quantity", nameOf(item));
                body.withArrayProperty("items")
                        .addObject()
                        .put("line", item.path("line").asInt())
                        .put("quantity", quantity);
            }
        }
        if (!body.has("items") && !body.has("amount")) {
            throw new Mistake("refundAmount", "mistake.unitsOrAmount");
        }
        return answers.text("restock") == null ? body : body.put("restock", answers.isYes("restock"));
    }

    private Notice describe(JsonNode quote, boolean restock) {
        List<String> effects = new ArrayList<>();
        String units = quote.path("items")
                .valueStream()
                .map(item -> item.path("sku").asText() + " × "
                        + item.path("quantity").asText())
                .collect(Collectors.joining(", "));
        if (!units.isEmpty()) {
            effects.add(visit.say("refund.units." + restock, units, visit.won(quote.path("itemsAmount"))));
        }
        if (quote.path("taxFreeAmount").asLong() > 0) {
            effects.add(visit.say("refund.taxFree", visit.won(quote.path("taxFreeAmount"))));
        }
        if (quote.path("cancelsOrder").asBoolean()) {
            effects.add(visit.say("refund.cancels"));
            long others = returnable.stream().mapToLong(RefundForm::unitsLeft).sum()
                    - quote.path("items")
                            .valueStream()
                            .mapToLong(item -> item.path("quantity").asLong())
                            .sum();
            if (others > 0) {
                effects.add(visit.say("refund.others", others));
            }
        }
        return new Notice(
                "info",
                visit.say("refund.check", visit.won(quote.path("amount"))),
                String.join(" ", effects),
                List.of());
    }

    private static String nameOf(JsonNode item) {
        return "line" + item.path("line").asText();
    }

    private static long unitsLeft(JsonNode item) {
        return item.path("quantity").asLong() - item.path("returnedQuantity").asLong();
    }
}
