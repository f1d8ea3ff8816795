package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.Bars;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.month.Months;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.contracts.api.payment.FiguresView;
import dev.hanbeon.contracts.api.payment.MonthView;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;

/** A Korean month's sales, VAT, fees and payouts. It takes one call, however large the month is. */
public final class MonthPage {
    private static final int MONTHS_OFFERED = 13;

    private MonthPage() {}

    public static ConsolePage show(Visit visit) {
        YearMonth asked =
                visit.query("month").isEmpty() ? YearMonth.from(visit.today()) : Visit.month(visit.query("month"));
        MonthView month = visit.admin().money().month(asked);
        ConsolePage page = new ConsolePage(visit, MenuItem.MONTH, visit.say("month.title", month.month()));
        page.subtitle = visit.say("month.about");
        page.badge = Badge.of(visit, month.provisional() ? "PROVISIONAL" : "FINAL");
        for (int back = 0; back < MONTHS_OFFERED; back++) {
            String other = YearMonth.from(visit.today()).minusMonths(back).toString();
            String style = other.equals(month.month()) ? "current" : "";
            page.filters.add(new Link(other, visit.hereWith("month", other), style));
        }
        page.button = new ConsolePage.Button(
                visit.say("month.workbook"), Map.of("month", month.month(), "key", ApiConnection.newKey()));
        month.reasons().forEach(reason -> page.notices.add(notice(visit, reason)));
        if (!month.uncounted().isEmpty()) {
            page.notices.add(new Notice("warn", visit.say("month.uncounted", Months.spans(month.uncounted()))));
        }
        page.addFacts("month.totals", totals(visit, month));
        page.with("month.chart", month.methods().isEmpty() ? Panel.saying("empty.month") : chart(visit, month))
                .with("month.methods", Panel.table(visit, month.methods(), MonthPage::method, "empty.month"))
                .with("month.payouts", Panel.table(visit, month.payouts(), MonthPage::payout, "empty.payouts"))
                .with("month.deposits", Panel.table(visit, Months.atTheBank(month), MonthPage::bank, "empty.payouts"));
        return MonthPoints.addTo(page, visit, asked);
    }

    private static Notice notice(Visit visit, MonthView.Reason reason) {
        String why = Months.why(reason).in(visit.words().language());
        if (reason.cause() != MonthView.Cause.OPEN_DIFFERENCES && reason.cause() != MonthView.Cause.NOT_SCHEDULED) {
            return new Notice(reason.lastError() == null ? "info" : "warn", why);
        }
        MenuItem days = MenuItem.COMPARISONS;
        return new Notice("warn", why, "", List.of(new Link(visit.say(days.titleKey()), days.href(), "button")));
    }

    private static Panel chart(Visit visit, MonthView month) {
        List<Bars.Pair> pairs = month.days().stream()
                .map(day -> new Bars.Pair(
                        day.sales(),
                        day.refunds(),
                        visit.say("month.day", day.date(), visit.won(day.sales()), visit.won(day.refunds())),
                        day.date().getDayOfMonth() % 3 == 1
                                ? String.valueOf(day.date().getDayOfMonth())
                                : ""))
                .toList();
        return Panel.of(new Bars(visit.say("month.chart"), pairs));
    }

    private static ViewRow totals(Visit visit, MonthView month) {
        FiguresView all = month.totals();
        return taxed(new ViewRow(visit), all)
                .won("tossFees", all.fees())
                .won("feesVat", all.feesVat())
                .won("paidOut", month.paidOut())
                .won("owedByToss", month.owed())
                .won("refundedOutside", all.paidAnotherWay() == 0 ? null : all.paidAnotherWay())
                .won("discrepancy", all.discrepancy() == 0 ? null : all.discrepancy());
    }

    private static ViewRow method(Visit visit, MonthView.Method sum) {
        return taxed(new ViewRow(visit).code("method", sum.method()), sum.figures());
    }

    private static ViewRow taxed(ViewRow row, FiguresView figures) {
        return row.won("sales", figures.sales())
                .won("monthRefunds", figures.refunds())
                .won("netSales", figures.net())
                .won("supplyValue", figures.supplyValue())
                .won("vat", figures.vat())
                .won("taxFreeSales", figures.taxFree());
    }

    private static ViewRow payout(Visit visit, MonthView.Payout payout) {
        return new ViewRow(visit).text("paidOutDate", payout.date().toString()).won("amount", payout.amount());
    }

    private static ViewRow bank(Visit visit, Months.BankDay day) {
        return new ViewRow(visit)
                .text("paidOutDate", day.date().toString())
                .won("amount", day.amount())
                .won("otherSystems", day.otherSystems() == 0 ? null : day.otherSystems());
    }
}
