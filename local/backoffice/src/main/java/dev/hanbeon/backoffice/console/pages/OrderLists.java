package dev.hanbeon.backoffice.console.pages;

import static dev.hanbeon.client.ApiConnection.path;

import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.terminal.Format;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;

/** Orders by day, by status and by buyer. */
public final class OrderLists {
    static final List<TableColumn> COLUMNS = List.of(
            TableColumn.text("orderName").linked("/console/orders/{}", "orderId").noting(TableColumn.id("orderId")),
            TableColumn.of(
                    "status",
                    (visit, order) -> Badge.ofRow(visit, order)
                            .noting(visit.code(order.path("blockedBy")
                                    .asText(order.path("cancelReason").asText())))),
            Columns.BUYER,
            TableColumn.won("amount"),
            new TableColumn(
                    "refundedAmount",
                    true,
                    (visit, order) -> order.path("refundedAmount").asLong() == 0
                            ? Cell.BLANK
                            : Cell.of(visit.won(order.path("refundedAmount")))),
            TableColumn.time("createdAt"));

    private static final List<String> STATUSES =
            List.of("PENDING", "AWAITING_PAYMENT", "PAID", "PREPARING", "SHIPPED", "DELIVERED", "CANCELLED");

    private OrderLists() {}

    public static ConsolePage all(Visit visit) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.ORDERS);
        page.subtitle = visit.say("oldestFirst");
        String status = page.filterByStatus(visit, "filter.byDay", STATUSES);
        if (status != null) {
            return page.with(Panel.paged(visit, visit.page("/admin/orders?status=" + status), COLUMNS, "empty.status"));
        }
        LocalDate date = page.pickDay(visit);
        return page.with(Panel.paged(visit, visit.page(path("/admin/orders?createdFrom={}&createdBefore={}", startOf(date), startOf(date.plusDays(1)))), COLUMNS, "empty.orders"));
    }

    public static ConsolePage ofBuyer(Visit visit) {
        String buyerId = visit.id("id");
        ConsolePage page = new ConsolePage(MenuItem.ORDERS, visit.say("buyer.title", buyerId));
        page.subtitle = visit.say("newestFirst");
        return page.with(
                Panel.paged(visit, visit.page(path("/admin/orders?buyerId={}", buyerId)), COLUMNS, "empty.buyer"));
    }

    private static Instant startOf(LocalDate date) {
        return date.atStartOfDay(Format.KOREA).toInstant();
    }
}
