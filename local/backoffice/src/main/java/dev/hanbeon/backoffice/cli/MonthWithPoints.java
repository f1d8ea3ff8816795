package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hanbeon.backoffice.month.PointsLine;
import dev.hanbeon.contracts.api.payment.MonthView;
import dev.hanbeon.contracts.api.wallet.PointsFiguresView;
import dev.hanbeon.contracts.api.wallet.PointsMonthView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Table;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code month} prints.
 *
 * @param points null without a wallet
 */
record MonthWithPoints(
        @JsonUnwrapped MonthView money, @Nullable PointsMonthView points) {
    private static final List<Column<PointsLine>> KINDS = List.of(
            Column.text("Points", PointsLine::kind),
            Column.count("Owed at start", PointsFiguresView::owedAtStart).within(PointsLine::figures),
            Column.count("Granted", PointsFiguresView::granted).within(PointsLine::figures),
            Column.count("Spent", PointsFiguresView::spent).within(PointsLine::figures),
            Column.count("Returned", PointsFiguresView::returned).within(PointsLine::figures),
            Column.count("Expired", PointsFiguresView::expired).within(PointsLine::figures),
            Column.count("Taken back", PointsFiguresView::takenBack).within(PointsLine::figures),
            Column.count("Owed at end", PointsFiguresView::owedAtEnd).within(PointsLine::figures));

    private static final List<Column<PointsMonthView>> TOTALS = List.of(
            Column.count("Points spent on orders", PointsMonthView::spentOnOrders),
            Column.count("Points returned from orders", PointsMonthView::returnedFromOrders),
            Column.count("Points that members owe", PointsMonthView::debtAtEnd));

    static MonthWithPoints read(OperatorCommand command, MonthView money) {
        return new MonthWithPoints(
                money,
                command.client().wallets().month(YearMonth.parse(money.month())).orElse(null));
    }

    void printPoints(OperatorCommand command) {
        if (points == null) {
            return;
        }
        command.section(PointsLine.of(points), KINDS);
        command.say("");
        Table.printFields(command.out(), TOTALS, points);
        if (points.incomplete()) {
            command.say(
                    "The wallet is still adding up its entries, so the points are incomplete. Ask again in a few minutes.");
        }
    }
}
