package dev.hanbeon.payment.settlement;

import dev.hanbeon.contracts.api.payment.SettledEntryView;
import dev.hanbeon.payment.money.KoreanDay;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Page;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A month's sums, and the entries that they are made of. */
public final class MonthRoutes {
    private MonthRoutes() {}

    public static Response show(Ports ports, Request request) {
        return Response.ok(MonthReading.of(ports, YearMonth.parse(request.path("month", Text.MONTH))));
    }

    public static Response entries(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        LocalDate date = KoreanDay.parse(
                request.query("date", KoreanDay.FORM).orElseThrow(() -> Problem.invalid("date", "is required")));
        return Response.ok(lines(ports, date, paging.limit(), paging.next()));
    }

    static Page<SettledEntryView> lines(Ports ports, LocalDate date, int limit, @Nullable String next) {
        Page<MoneyEntry> page = KoreanDay.entries(ports, date, limit, next);
        return page.items().isEmpty()
                ? new Page<>(List.of(), page.next())
                : ports.transact(tx -> page.map(SettledEntries.load(tx, date, page.items())::lineOf));
    }
}
