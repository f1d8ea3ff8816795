package dev.hanbeon.backoffice.month;

import dev.hanbeon.backoffice.sheets.WorkbookWriter;
import dev.hanbeon.contracts.api.wallet.PointsFiguresView;
import dev.hanbeon.contracts.api.wallet.PointsMonthView;
import java.util.List;

/** One row of a month's points, as the command, the workbook and the console all list them. */
public record PointsLine(Kind kind, PointsFiguresView figures) {
    public enum Kind {
        PURCHASED,
        REWARDED,
        TOTAL
    }

    public static List<PointsLine> of(PointsMonthView month) {
        return List.of(
                new PointsLine(Kind.PURCHASED, month.purchased()),
                new PointsLine(Kind.REWARDED, month.rewarded()),
                new PointsLine(Kind.TOTAL, month.total()));
    }

    static void write(WorkbookWriter book, PointsMonthView month) {
        book.startSheet("Points");
        book.add(List.of("kind", "owedAtStart", "granted", "spent", "returned", "expired", "takenBack", "owedAtEnd"));
        of(month).stream()
                .filter(line -> line.kind != Kind.TOTAL)
                .map(PointsLine::cells)
                .forEach(book::add);
    }

    static void summarize(WorkbookWriter book, PointsMonthView month) {
        book.add(List.of(
                "pointsStatus", month.incomplete() ? "INCOMPLETE" : month.provisional() ? "PROVISIONAL" : "FINAL"));
        book.add(List.of("pointsOwedAtStart", month.total().owedAtStart()));
        book.add(List.of("pointsOwedAtEnd", month.total().owedAtEnd()));
        book.add(List.of("pointsSpentOnOrders", month.spentOnOrders()));
        book.add(List.of("pointsReturnedFromOrders", month.returnedFromOrders()));
        book.add(List.of("pointsDebtAtEnd", month.debtAtEnd()));
    }

    private List<Object> cells() {
        return List.of(
                kind.name(),
                figures.owedAtStart(),
                figures.granted(),
                figures.spent(),
                figures.returned(),
                figures.expired(),
                figures.takenBack(),
                figures.owedAtEnd());
    }
}
