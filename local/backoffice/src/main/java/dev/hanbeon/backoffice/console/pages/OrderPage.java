package dev.hanbeon.backoffice.console.pages;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.explain.Explanation;
import dev.hanbeon.backoffice.explain.Phrases;
import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.inventory.ReservationView;
import dev.hanbeon.contracts.api.ops.DeadLetterView;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.contracts.api.order.ShipmentView;
import dev.hanbeon.contracts.api.order.WebhookDeliveryView;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.PaymentMethod;
import dev.hanbeon.contracts.api.payment.RefundAccountView;
import dev.hanbeon.terminal.Format;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One order across the services. */
public final class OrderPage {
    /** One page each of its dead letters and its buyer's feed, however busy the buyer has been since. */
    private static final int MOST_READ = 100;

    private static final Duration SOON = Duration.ofHours(1);

    private OrderPage() {}

    public static ConsolePage show(Visit visit) {
        HanbeonClient admin = visit.admin();
        OrderFacts facts = OrderFacts.read(admin, visit.id("orderId"));
        AdminOrderView order = facts.order();
        List<DeadLetterView> letters = admin.deadLetters()
                .list(null, order.orderId())
                .page(MOST_READ, null)
                .items();
        var feed = admin.orders().feedOf(order.buyerId()).page(MOST_READ, null);
        Phrases phrases = visit.phrases();
        List<WebhookDeliveryView> webhooks = admin.webhooks()
                .list(null, null, order.orderId())
                .page(MOST_READ, null)
                .items();
        Explanation story =
                Explanation.of(facts, letters, feed.items().stream(), phrases).withWebhooks(webhooks, phrases);

        ConsolePage page = new ConsolePage(visit, MenuItem.ORDERS, order.orderName());
        page.subtitle = order.orderId();
        page.badge = Badge.of(visit, order.status().name());
        page.actions.addAll(Buttons.order(visit, order));
        AdminPaymentView paid = facts.payment();
        if (paid != null && paid.method() == PaymentMethod.VIRTUAL_ACCOUNT && paid.balance() > 0) {
            page.actions.add(visit.action("refund-account", "order={}", order.orderId()));
        }
        page.live = story.waits().stream()
                .anyMatch(wait -> wait.until() != null
                        && wait.until().isBefore(visit.now().plus(SOON)));
        page.notices.addAll(CallsForHelp.about(visit, facts, letters));
        new OrderTables(visit).addTo(page, facts);
        if (!webhooks.isEmpty()) {
            page.with("section.WEBHOOKS", Panel.table(visit, webhooks, WebhookPages::rowOfOrder, "empty.page"));
        }
        page.with("order.timeline", Panel.of(new Panel.Steps(story.timeline())));

        List<Cell> waits =
                story.waits().stream().map(wait -> describe(visit, wait)).toList();
        page.side.add(Panel.of(new Panel.Items(waits, "order.atRest")).titled(visit.say("order.waits")));
        page.addFacts("order.summary", summary(visit, order));
        if (order.recipient() != null) {
            page.addFacts("label.recipient", recipient(visit, order.recipient()));
        }
        if (facts.payment() != null) {
            page.addFacts("order.payment", payment(visit, facts.payment()));
            CashReceiptRows.addTo(page, visit, facts.payment());
        }
        Optional.ofNullable(facts.approval())
                .map(ApprovalView::deposit)
                .ifPresent(account -> page.addFacts("label.virtualAccount", DepositRows.facts(visit, account)));
        if (facts.reservation() != null) {
            page.addFacts("order.reservation", reservation(visit, facts.reservation()));
        }
        return page;
    }

    public static ShipmentView shipmentOf(AdminOrderView order) {
        return requireNonNullElse(order.shipment(), new ShipmentView(null, null));
    }

    private static Cell describe(Visit visit, Explanation.Wait wait) {
        return Cell.of(visit.say("order.waitsFor", wait.waitsFor()))
                .noting(wait.until() == null ? "" : visit.say("order.until", visit.time(wait.until()), wait.then()));
    }

    private static ViewRow summary(Visit visit, AdminOrderView order) {
        return new ViewRow(visit)
                .won("amount", order.amount())
                .won("refundedAmount", order.refundedAmount())
                .number("pointsAmount", order.pointsAmount())
                .linking(Address.MEMBER, order.pointsAmount() == null ? null : order.buyerId())
                .number("pointsBack", order.refundedPoints())
                .won("disputedAmount", order.disputedAmount())
                .won("discountAmount", order.discountAmount())
                .won("taxFreeAmount", order.taxFreeAmount())
                .text("coupons", String.join(", ", order.couponCodes()))
                .text("metadata", Format.pairs(order.metadata()))
                .buyer(order.buyerId())
                .id("merchantOrderId", order.merchantOrderId())
                .time("createdAt", order.createdAt())
                .code("cancelReason", order.cancelReason())
                .text("carrier", shipmentOf(order).carrier())
                .id("trackingNumber", shipmentOf(order).trackingNumber());
    }

    private static ViewRow recipient(Visit visit, Recipient to) {
        return new ViewRow(visit)
                .text("recipient", to.name())
                .id("phone", to.phone())
                .id("postalCode", to.postalCode())
                .text("address1", to.address1())
                .noting(to.address2())
                .text("note", to.note());
    }

    private static ViewRow payment(Visit visit, AdminPaymentView payment) {
        return new ViewRow(visit)
                .status(payment.status())
                .code("method", payment.method())
                .noting(payment.method() == PaymentMethod.OTHER ? payment.methodName() : payment.easyPayProvider())
                .cell("receipt", receipt(visit, payment.receiptUrl()))
                .cell("cashReceipt", receipt(visit, payment.cashReceiptUrl()))
                .cell("refundAccount", refundAccount(visit, payment.refundAccount()))
                .text("refundLimits", visit.methodWords().limits(payment))
                .time("approvedAt", payment.approvedAt())
                .time("payBy", payment.payBy())
                .won("balance", payment.balance())
                .won("tossTaxFreeAmount", payment.tossTaxFreeAmount())
                .number("attemptsOpened", payment.attemptsOpened())
                .number("declines", payment.declines());
    }

    private static Cell refundAccount(Visit visit, @Nullable RefundAccountView account) {
        return account == null
                ? Cell.BLANK
                : Cell.of(String.join(" ", account.bank(), account.accountNumber(), account.holderName()))
                        .noting(
                                account.providerCode() == null
                                        ? ""
                                        : visit.say("order.accountRefused", account.providerCode()));
    }

    private static Cell receipt(Visit visit, @Nullable String url) {
        return url == null ? Cell.BLANK : Cell.of(visit.say("order.openAtToss")).linked(url);
    }

    private static ViewRow reservation(Visit visit, ReservationView reservation) {
        String offSale = reservation.offSale().stream()
                .map(units -> units.sku() + " × " + units.quantity())
                .collect(Collectors.joining(", "));
        return new ViewRow(visit).status(reservation.status()).text("offSale", offSale);
    }
}
