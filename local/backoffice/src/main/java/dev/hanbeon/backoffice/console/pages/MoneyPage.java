package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.Chart;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.PageView;
import dev.hanbeon.contracts.api.payment.MoneyEntryView;
import java.time.LocalDate;

/** A Korean day's charges and refunds. */
public final class MoneyPage {
    private MoneyPage() {}

    public static ConsolePage show(Visit visit) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.MONEY, "money.about");
        LocalDate date = page.pickDay();
        page.with(Chart.of(visit, date));
        PageView<MoneyEntryView> entries = visit.page(visit.admin().money().entries(date));
        return page.with("order.money", Panel.paged(visit, entries, MoneyPage::row, "empty.money"));
    }

    private static ViewRow row(Visit visit, MoneyEntryView entry) {
        Long ordered = entry.orderTaxFreeAmount();
        return new ViewRow(visit)
                .time("at", entry.at())
                .cell("kind", MoneyWords.kind(visit, entry))
                .order(entry.orderId())
                .noting(entry.refundId())
                .won("taxFreeAmount", entry.taxFreeAmount())
                .noting(ordered == null ? "" : visit.say("money.orderTaxFree", visit.won(ordered)))
                .figure("amount", Cell.of(MoneyWords.signedAmount(visit, entry)));
    }
}
