package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.month.PointsLine;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.contracts.api.wallet.PointsFiguresView;
import dev.hanbeon.contracts.api.wallet.PointsMonthView;
import java.time.YearMonth;

/** The points on a month's page, where the deployment has a wallet. */
final class MonthPoints {
    private MonthPoints() {}

    /** A wallet that is down must not hide the month's money. */
    static ConsolePage addTo(ConsolePage page, Visit visit, YearMonth month) {
        try {
            visit.admin().wallets().month(month).ifPresent(points -> draw(page, visit, points));
        } catch (ApiException e) {
            page.notices.add(new Notice("warn", visit.say("month.points.unread", String.valueOf(e.getMessage()))));
        }
        return page;
    }

    private static void draw(ConsolePage page, Visit visit, PointsMonthView points) {
        if (points.incomplete()) {
            page.notices.add(new Notice("warn", visit.say("month.points.incomplete")));
        }
        page.addFacts(
                "month.points.orders",
                new ViewRow(visit)
                        .number("spentOnOrders", points.spentOnOrders())
                        .number("returnedFromOrders", points.returnedFromOrders())
                        .number("debtAtEnd", points.debtAtEnd() == 0 ? null : points.debtAtEnd()));
        page.with("month.points", Panel.table(visit, PointsLine.of(points), MonthPoints::row, "empty.month"));
    }

    private static ViewRow row(Visit visit, PointsLine line) {
        PointsFiguresView figures = line.figures();
        return new ViewRow(visit)
                .text("kind", visit.say("month.points." + line.kind()))
                .number("owedAtStart", figures.owedAtStart())
                .number("monthGranted", figures.granted())
                .number("monthSpent", figures.spent())
                .number("monthReturned", figures.returned())
                .number("monthExpired", figures.expired())
                .number("monthTakenBack", figures.takenBack())
                .number("owedAtEnd", figures.owedAtEnd());
    }
}
