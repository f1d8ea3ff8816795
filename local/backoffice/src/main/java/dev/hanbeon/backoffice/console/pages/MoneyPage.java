package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.Chart;
import dev.hanbeon.backoffice.console.view.Column;
import dev.hanbeon.backoffice.console.view.Page;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.Section;
import dev.hanbeon.backoffice.console.view.Visit;
import java.time.LocalDate;
import java.util.List;

/** A Korean day's charges and refunds. */
public final class MoneyPage {
    private static final List<Column> ENTRIES = List.of(
            Column.time("at"),
            Columns.MONEY_KIND,
            Column.order().noting(Column.id("refundId")),
            Columns.TAX_FREE,
            Columns.SIGNED_AMOUNT);

    private MoneyPage() {}

    public static Page show(Visit visit) {
        Page page = Page.of(visit, Section.MONEY);
        page.subtitle = visit.say("money.about");
        LocalDate date = page.pickDay(visit);
        return page.with(Panel.of(Chart.read(visit, date)))
                .with(Panel.paged(visit, visit.page("/admin/money?date=" + date), ENTRIES, "empty.money")
                        .titled(visit.say("order.money")));
    }
}
