package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.backoffice.facts.Whereabouts;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.OrderItemView;
import dev.hanbeon.contracts.api.order.OrderRefundView;
import dev.hanbeon.contracts.api.order.ParcelView;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.MoneyEntryView;
import dev.hanbeon.contracts.api.payment.RefundView;
import dev.hanbeon.terminal.Format;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tables of an order's page: its lines, parcels, attempts, refunds and money entries. An empty one is left out. */
record OrderTables(Visit visit) {
    void addTo(ConsolePage page, OrderFacts facts) {
        AdminPaymentView payment = facts.payment();
        List<ApprovalView> attempts = payment == null ? List.of() : payment.attempts();

        Stream<ViewRow> fees = facts.order().fees().stream()
                .map(fee -> new ViewRow(visit).text("name", fee.name()).won("amount", fee.amount()));
        // Order knows of a partial refund before Payment does.
        Stream<ViewRow> onTheirWay = facts.orderRefunds().stream()
                .filter(asked -> facts.refunds().stream()
                        .noneMatch(known -> known.refundId().equals(asked.refundId())))
                .map(this::askedRefund);

        add(page, "order.items", Stream.concat(facts.order().items().stream().map(this::item), fees));
        add(
                page,
                "order.parcels",
                Whereabouts.parcelsOf(facts.order()).stream().map(sent -> parcel(facts.order(), sent)));
        add(page, "order.attempts", attempts.stream().map(this::attempt));
        add(
                page,
                "order.refunds",
                Stream.concat(facts.refunds().stream().map(refund -> refund(refund, facts)), onTheirWay));
        add(page, "order.money", facts.money().stream().map(this::moneyEntry));
    }

    private static void add(ConsolePage page, String titleKey, Stream<ViewRow> rows) {
        List<ViewRow> all = rows.toList();
        if (!all.isEmpty()) {
            page.with(titleKey, Panel.table(all, "empty.page"));
        }
    }

    private ViewRow item(OrderItemView item) {
        return new ViewRow(visit)
                .text("name", item.name())
                .noting(item.sku())
                .number("quantity", item.quantity())
                .number("returnedQuantity", item.returnedQuantity())
                .number("unshippedQuantity", item.unshippedQuantity())
                .won("unitPrice", item.unitPrice())
                .won("discountAmount", item.discountAmount())
                .won("amount", item.amount())
                .number("inPoints", item.pointsAmount())
                .text("metadata", Format.pairs(item.metadata()));
    }

    private ViewRow parcel(AdminOrderView order, ParcelView parcel) {
        String units = parcel.items().stream()
                .map(item -> Whereabouts.skuOf(order, item) + " × " + item.quantity())
                .collect(Collectors.joining(", "));
        return new ViewRow(visit)
                .text("shipped", units)
                .noting(parcel.shipmentId())
                .text("carrier", parcel.carrier())
                .id("trackingNumber", parcel.trackingNumber())
                .time("at", parcel.shippedAt())
                .buttons(Buttons.links(
                        visit, List.of("correct-parcel"), "order={}&parcel={}", order.orderId(), parcel.shipmentId()));
    }

    private ViewRow attempt(ApprovalView attempt) {
        return new ViewRow(visit)
                .id("tossOrderId", attempt.tossOrderId())
                .noting(attempt.paymentKey())
                .status(attempt)
                .trouble(attempt.failureCode(), attempt.lastError())
                .won("amount", attempt.amount())
                .time("since", attempt.since());
    }

    private ViewRow refund(RefundView refund, OrderFacts facts) {
        Long points = facts.orderRefunds().stream()
                .filter(asked -> asked.refundId().equals(refund.refundId()))
                .findFirst()
                .map(OrderRefundView::points)
                .orElse(null);
        String earlierFailures = refund.failures().stream()
                .limit(Math.max(0, refund.failures().size() - (refund.failureCode() == null ? 0 : 1)))
                .map(RefundView.Failure::code)
                .collect(Collectors.joining(", "));
        return new ViewRow(visit)
                .id("refundId", refund.refundId())
                .noting(visit.code(refund.origin()))
                .status(refund.status(), refund.needsOperator())
                .trouble(refund.failureCode(), refund.lastError())
                .noting(visit.code(refund.methodLimit()))
                .id("earlierFailures", earlierFailures)
                .figure("amount", Cell.of(MoneyWords.amount(visit, refund)))
                .number("points", points)
                .time("since", refund.since());
    }

    private ViewRow askedRefund(OrderRefundView refund) {
        return new ViewRow(visit)
                .id("refundId", refund.refundId())
                .noting(visit.code(refund.origin()))
                .status(refund.status())
                .id("trouble", refund.failureCode())
                .won("amount", refund.amount())
                .number("points", refund.points());
    }

    private ViewRow moneyEntry(MoneyEntryView entry) {
        return new ViewRow(visit)
                .cell("kind", MoneyWords.kind(visit, entry))
                .id("transactionKey", entry.transactionKey())
                .noting(entry.refundId())
                .figure("amount", Cell.of(MoneyWords.signedAmount(visit, entry)))
                .time("at", entry.at());
    }
}
