package dev.hanbeon.payment.admin;

import dev.hanbeon.payment.comparison.Calendar;
import dev.hanbeon.payment.comparison.Comparison;
import dev.hanbeon.payment.money.DayTotals;
import dev.hanbeon.payment.money.KoreanDay;
import dev.hanbeon.payment.money.MoneySum;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A day's charges and refunds. */
public final class MoneyRoutes {
    private static final String NOT_YET_COMPARED = "NOT_YET_COMPARED";

    /** @param comparison the status of the day's comparison with Toss; until it is matched, the sums may lack something */
    private record Totals(
            LocalDate date,
            List<DayTotals.Hour> hours,
            @Nullable Instant countedUpTo,
            String comparison,
            Instant comparableAt) {}

    private MoneyRoutes() {}

    public static Response list(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        return Paging.reply(KoreanDay.entries(ports, dateOf(request), paging.limit(), paging.next())
                .map(MoneyView::of));
    }

    public static Response totals(Ports ports, Request request) {
        LocalDate date = dateOf(request);
        // Read first, so that sums are never older than the verdict on them.
        String comparison = ports.rows()
                .get(Comparison.TYPE, Comparison.keyOf(date))
                .map(day -> day.status().name())
                .orElse(NOT_YET_COMPARED);
        MoneySum.Reading sums = MoneySum.read(ports, date);
        return Response.ok(new Totals(date, sums.hours(), sums.countedUpTo(), comparison, Calendar.comparableAt(date)));
    }

    private static LocalDate dateOf(Request request) {
        return KoreanDay.parse(
                request.query("date", KoreanDay.FORM).orElseThrow(() -> Problem.invalid("date", "is required")));
    }
}
