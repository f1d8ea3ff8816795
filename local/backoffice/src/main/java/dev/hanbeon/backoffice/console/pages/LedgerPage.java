package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.client.ApiConnection;
import java.util.List;

/** The lists of money that is on its way, owed or in doubt. */
public enum LedgerPage {
    REFUNDS("refunds"),
    APPROVALS("approvals"),
    PARTIAL_REFUNDS("partial-refunds"),
    COMPENSATIONS("compensations"),
    DETECTIONS("detections"),
    RECHECKS("rechecks");

    private final String slug;

    LedgerPage(String slug) {
        this.slug = slug;
    }

    public String href() {
        return "/console/ledgers/" + slug;
    }

    public ConsolePage show(Visit visit) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.LEDGERS);
        page.subtitle = visit.say("ledger." + slug + ".about");
        for (LedgerPage ledger : values()) {
            page.tabs.add(new Link(visit.say("ledger." + ledger.slug), ledger.href(), ledger == this ? "current" : ""));
        }
        String status = statuses().isEmpty() ? null : page.filterByStatus(visit, "filter.unfinished", statuses());
        ApiConnection.Page rows = visit.page(Query.with("/admin/" + slug, "status", status));
        return page.with(Panel.paged(visit, rows, columns(), status == null ? "empty.ledger" : "empty.status"));
    }

    private List<String> statuses() {
        return switch (this) {
            case REFUNDS -> List.of("FAILED", "UNRESOLVED", "REQUESTED", "CLAIMED", "SUCCEEDED", "WITHDRAWN");
            case APPROVALS -> List.of("UNRESOLVED", "CLAIMED", "FAILED", "SUCCEEDED");
            case PARTIAL_REFUNDS -> List.of();
            case COMPENSATIONS, DETECTIONS -> List.of("OPEN", "REFUND_FAILED", "RESOLVED");
            case RECHECKS -> List.of("CONTRADICTED", "WAITING");
        };
    }

    private List<TableColumn> columns() {
        TableColumn ofRefund = TableColumn.order().noting(TableColumn.id("refundId"));
        TableColumn ofAttempt = TableColumn.order().noting(TableColumn.id("tossOrderId"));
        return switch (this) {
            case REFUNDS ->
                List.of(
                        ofRefund,
                        TableColumn.status(),
                        Columns.TROUBLE,
                        Columns.REFUND_AMOUNT,
                        TableColumn.time("since"),
                        TableColumn.time("nextAt"),
                        TableColumn.buttons(Buttons::refund));
            case APPROVALS ->
                List.of(
                        ofAttempt,
                        TableColumn.status(),
                        Columns.TROUBLE,
                        TableColumn.won("amount"),
                        TableColumn.time("since"),
                        TableColumn.time("nextAt"),
                        TableColumn.buttons(Buttons::approval));
            case PARTIAL_REFUNDS ->
                List.of(
                        ofRefund,
                        TableColumn.status(),
                        TableColumn.flag("restockPending"),
                        TableColumn.won("amount"),
                        TableColumn.audit("by"),
                        TableColumn.time("createdAt"));
            case COMPENSATIONS ->
                List.of(
                        TableColumn.order(),
                        TableColumn.status(),
                        Columns.TROUBLE,
                        TableColumn.time("detectedAt"),
                        TableColumn.time("dueAt"),
                        TableColumn.time("resolvedAt"));
            case DETECTIONS ->
                List.of(
                        TableColumn.order(),
                        TableColumn.status(),
                        TableColumn.won("amount"),
                        TableColumn.time("detectedAt"),
                        TableColumn.time("dueAt"),
                        TableColumn.time("resolvedAt"));
            case RECHECKS ->
                List.of(
                        ofAttempt,
                        TableColumn.status(),
                        TableColumn.won("amount"),
                        Columns.NOT_AT_TOSS,
                        TableColumn.time("since"),
                        TableColumn.time("nextAt"),
                        TableColumn.buttons(Buttons::recheck));
        };
    }
}
