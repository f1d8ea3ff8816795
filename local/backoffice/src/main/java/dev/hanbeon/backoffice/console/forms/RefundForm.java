package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.WON;
import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.console.view.Field;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.Whereabouts;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.LineUnits;
import dev.hanbeon.contracts.api.order.OrderItemView;
import dev.hanbeon.contracts.api.order.PartialRefundRequest;
import dev.hanbeon.contracts.api.order.PartialRefundRequestBuilder;
import dev.hanbeon.contracts.api.order.RefundQuoteView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A refund of money, a return of units, or both. The server prices the units, and the operator sees that price first. */
final class RefundForm {
    private final Visit visit;
    private final AdminOrderView order;
    private final List<OrderItemView> returnable;
    private final Form form;

    RefundForm(Visit visit) {
        this.visit = visit;
        this.order = visit.admin().orders().get(visit.id("order"));
        this.returnable =
                order.items().stream().filter(item -> unitsLeft(item) > 0).toList();
        this.form = OrderForms.about(
                visit,
                order,
                OrderForms.facts(visit, order)
                        .won("refundable", order.refundableAmount())
                        .number("refundablePoints", order.refundablePoints()));
    }

    Form build() {
        boolean hasPoints = requireNonNullElse(order.refundablePoints(), 0L) > 0;
        if (returnable.isEmpty()) {
            form.asking(Field.of(visit, "refundAmount", WON).withRequired(!hasPoints));
        } else {
            returnable.forEach(item -> form.asking(units(item)));
            if (Whereabouts.isPartlyShipped(order)) {
                form.asking(Field.choice(visit, "shipped", "true", "false").withRequired(false));
            }
            form.asking(Field.choice(visit, "restock", "true", "false").withRequired(false))
                    .filling("items", LineFields.nameOf(returnable.get(0)))
                    .offering("refundAmount", WON, null);
        }
        if (hasPoints) {
            form.offering("refundPoints", Field.Kind.INTEGER, null).filling("points", "refundPoints");
        }
        if (order.taxFreeAmount() > 0) {
            form.offering("refundTaxFree", WON, null).filling("taxFreeAmount", "refundTaxFree");
        }
        return form.filling("amount", "refundAmount").signed().sending(this::send);
    }

    private Field units(OrderItemView item) {
        String hint = visit.say("refund.returnable", unitsLeft(item), visit.won(item.amount() / item.quantity()));
        return Field.units(LineFields.nameOf(item), visit.say("refund.returned", item.name()), hint, unitsLeft(item));
    }

    private void send(Answers answers) {
        PartialRefundRequest request = request(answers);
        RefundQuoteView quote = visit.admin().orders().quoteRefund(order.orderId(), request);
        if (request.restock() == null && (request.items() != null || (quote.cancelsOrder() && !returnable.isEmpty()))) {
            throw new Mistake("restock", "mistake.restock");
        }
        List<String> warnings = warningsOf(quote);
        if (quote.cancelsOrder() || !quote.items().isEmpty() || !warnings.isEmpty()) {
            form.moving(goingBack(quote), "do.cancel.amount");
            answers.confirm(describe(quote, answers.isYes("restock"), warnings), quote, request.restock());
        }
        visit.admin().orders().refund(order.orderId(), request, answers.key());
    }

    private PartialRefundRequest request(Answers answers) {
        Long amount = answers.wonIfGiven("refundAmount");
        Long taxFreeAmount = answers.wonIfGiven("refundTaxFree");
        List<PartialRefundRequest.Item> items = returned(answers);
        Long points = answers.integerIfGiven("refundPoints");
        if (items.isEmpty() && amount == null && points == null) {
            throw new Mistake("refundAmount", "mistake.unitsOrAmount");
        }
        return PartialRefundRequestBuilder.builder()
                .amount(amount)
                .taxFreeAmount(taxFreeAmount)
                .items(items.isEmpty() ? null : items)
                .restock(answers.textIfGiven("restock") == null ? null : answers.isYes("restock"))
                .expectedRefundable(order.refundableAmount())
                .points(points)
                .expectedRefundablePoints(order.refundablePoints())
                .expectedReturned(order.returnedQuantity())
                .actor(answers.actor())
                .reason(answers.reason())
                .build();
    }

    private List<PartialRefundRequest.Item> returned(Answers answers) {
        List<LineUnits> items = LineFields.read(form, answers, returnable);
        boolean mustChoose = !items.isEmpty() && Whereabouts.isPartlyShipped(order);
        if (mustChoose && answers.textIfGiven("shipped") == null) {
            throw new Mistake("shipped", "mistake.shipped");
        }
        // A parcel that leaves while this is sent then refuses the return, which was meant for unshipped units.
        boolean shipped = mustChoose ? answers.isYes("shipped") : Whereabouts.unshippedOf(order) == 0;
        return items.stream()
                .map(units -> new PartialRefundRequest.Item(units.line(), units.quantity(), shipped))
                .toList();
    }

    private List<String> warningsOf(RefundQuoteView quote) {
        List<String> warnings = new ArrayList<>();
        visit.admin()
                .payments()
                .find(order.orderId())
                .flatMap(payment -> visit.methodWords().warning(payment, quote.amount(), visit.now()))
                .ifPresent(warnings::add);
        if (Whereabouts.shipsOnPointsAfter(order, quote)) {
            warnings.add(visit.say("refund.stillShips"));
        }
        return warnings;
    }

    private Notice describe(RefundQuoteView quote, boolean restock, List<String> warnings) {
        List<String> effects = new ArrayList<>(warnings);
        String units = quote.items().stream()
                .map(item -> item.sku() + " × " + item.quantity())
                .collect(Collectors.joining(", "));
        if (!units.isEmpty()) {
            effects.add(visit.say(
                    "refund.units." + restock,
                    units,
                    visit.phrases().wonAndPoints(quote.itemsAmount(), quote.itemsPoints())));
        }
        if (quote.taxFreeAmount() > 0) {
            effects.add(visit.say("refund.taxFree", visit.won(quote.taxFreeAmount())));
        }
        if (quote.cancelsOrder()) {
            effects.add(visit.say("refund.cancels"));
            long others = Whereabouts.unshippedAfter(order, quote);
            if (others > 0) {
                effects.add(visit.say("refund.others", others));
            }
        }
        return new Notice(
                warnings.isEmpty() ? "info" : "warn",
                visit.say("refund.check", goingBack(quote)),
                String.join(" ", effects));
    }

    private String goingBack(RefundQuoteView quote) {
        return visit.phrases().wonAndPoints(quote.amount(), quote.points());
    }

    private static long unitsLeft(OrderItemView item) {
        return item.quantity() - item.returnedQuantity();
    }
}
