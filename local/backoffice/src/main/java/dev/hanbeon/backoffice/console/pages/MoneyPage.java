package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.Chart;
import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Visit;
import java.time.LocalDate;
import java.util.List;

/** A Korean day's charges and refunds. */
public final class MoneyPage {
    private static final List<TableColumn> ENTRIES = List.of(
            TableColumn.time("at"),
            Columns.MONEY_KIND,
            TableColumn.order().noting(TableColumn.id("refundId")),
            Columns.TAX_FREE,
            Columns.SIGNED_AMOUNT);

    private MoneyPage() {}

    public static ConsolePage show(Visit visit) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.MONEY);
        page.subtitle = visit.say("money.about");
        LocalDate date = page.pickDay(visit);
        return page.with(Panel.of(Chart.read(visit, date)))
                .with(Panel.paged(visit, visit.page("/admin/money?date=" + date), ENTRIES, "empty.money")
                        .titled(visit.say("order.money")));
    }
}
