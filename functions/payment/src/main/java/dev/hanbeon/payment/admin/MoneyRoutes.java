package dev.hanbeon.payment.admin;

import dev.hanbeon.contracts.api.payment.MoneyTotalsView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.payment.comparison.Calendar;
import dev.hanbeon.payment.comparison.Comparison;
import dev.hanbeon.payment.money.KoreanDay;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.MoneySum;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import java.time.LocalDate;
import java.util.List;

/** A day's charges and refunds. */
public final class MoneyRoutes {

    private MoneyRoutes() {}

    public static Response list(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        return Response.ok(KoreanDay.entries(ports, dateOf(request), paging.limit(), paging.next())
                .map(MoneyEntry::view));
    }

    public static Response totals(Ports ports, Request request) {
        LocalDate date = dateOf(request);
        // Read first, so that sums are never older than the verdict on them.
        MoneyTotalsView.Comparison comparison = ports.rows()
                .get(Comparison.TYPE, Comparison.keyOf(date))
                .map(day -> Enums.as(MoneyTotalsView.Comparison.class, day.status()))
                .orElse(MoneyTotalsView.Comparison.NOT_YET_COMPARED);
        MoneySum.Reading sums = MoneySum.read(ports, date);
        List<MoneyTotalsView.Hour> hours = sums.hours().stream()
                .map(hour -> new MoneyTotalsView.Hour(hour.charges(), hour.charged(), hour.refunds(), hour.refunded()))
                .toList();
        return Response.ok(
                new MoneyTotalsView(date, hours, sums.countedUpTo(), comparison, Calendar.comparableAt(date)));
    }

    private static LocalDate dateOf(Request request) {
        return KoreanDay.parse(
                request.query("date", KoreanDay.FORM).orElseThrow(() -> Problem.invalid("date", "is required")));
    }
}
