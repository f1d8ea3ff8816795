package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.Column;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.Page;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.Section;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.client.ApiConnection;
import java.util.List;

/** The lists of money that is on its way, owed or in doubt. */
public enum Ledger {
    REFUNDS("refunds"),
    APPROVALS("approvals"),
    PARTIAL_REFUNDS("partial-refunds"),
    COMPENSATIONS("compensations"),
    DETECTIONS("detections"),
    RECHECKS("rechecks");

    private final String slug;

    Ledger(String slug) {
        this.slug = slug;
    }

    public String href() {
        return "/console/ledgers/" + slug;
    }

    public Page show(Visit visit) {
        Page page = Page.of(visit, Section.LEDGERS);
        page.subtitle = visit.say("ledger." + slug + ".about");
        for (Ledger ledger : values()) {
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

    private List<Column> columns() {
        Column ofRefund = Column.order().noting(Column.id("refundId"));
        Column ofAttempt = Column.order().noting(Column.id("tossOrderId"));
        return switch (this) {
            case REFUNDS ->
                List.of(
                        ofRefund,
                        Column.status(),
                        Columns.TROUBLE,
                        Columns.REFUND_AMOUNT,
                        Column.time("since"),
                        Column.time("nextAt"),
                        Column.buttons(Buttons::refund));
            case APPROVALS ->
                List.of(
                        ofAttempt,
                        Column.status(),
                        Columns.TROUBLE,
                        Column.won("amount"),
                        Column.time("since"),
                        Column.time("nextAt"),
                        Column.buttons(Buttons::approval));
            case PARTIAL_REFUNDS ->
                List.of(
                        ofRefund,
                        Column.status(),
                        Column.flag("restockPending"),
                        Column.won("amount"),
                        Column.audit("by"),
                        Column.time("createdAt"));
            case COMPENSATIONS ->
                List.of(
                        Column.order(),
                        Column.status(),
                        Columns.TROUBLE,
                        Column.time("detectedAt"),
                        Column.time("dueAt"),
                        Column.time("resolvedAt"));
            case DETECTIONS ->
                List.of(
                        Column.order(),
                        Column.status(),
                        Column.won("amount"),
                        Column.time("detectedAt"),
                        Column.time("dueAt"),
                        Column.time("resolvedAt"));
            case RECHECKS ->
                List.of(
                        ofAttempt,
                        Column.status(),
                        Column.won("amount"),
                        Columns.NOT_AT_TOSS,
                        Column.time("since"),
                        Column.time("nextAt"),
                        Column.buttons(Buttons::recheck));
        };
    }
}
