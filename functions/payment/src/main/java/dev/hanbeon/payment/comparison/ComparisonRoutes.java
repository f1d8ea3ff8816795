package dev.hanbeon.payment.comparison;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.payment.ComparisonView;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.money.KoreanDay;
import dev.hanbeon.payment.operator.AuditRecord;
import dev.hanbeon.payment.operator.NotSafeYet;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import java.time.Instant;
import java.time.LocalDate;
import java.util.function.BiConsumer;

/**
 * Shows the daily comparisons, runs one again, and takes an operator's word on a difference.
 *
 * @param fetchSettlements has a day's settlements read and added up again
 * @param sumSettlements only has them added up again
 */
public record ComparisonRoutes(
        Gateway gateway, BiConsumer<Tx, LocalDate> fetchSettlements, BiConsumer<Tx, LocalDate> sumSettlements) {
    private static final Text DIFFERENCE_ID = Text.matching("[a-z0-9-]{1,40}", "the differenceId of a difference");

    public static Response list(Ports ports, Request request) {
        Page<Comparison> days =
                ports.rows().query(Comparison.TYPE, Paging.of(request).newestFirst(Comparison.PARTITION));
        return Response.ok(new Page<>(
                days.items().stream()
                        .filter(day -> !day.isEmpty())
                        .map(day -> ComparisonViews.of(day, null))
                        .toList(),
                days.next()));
    }

    public static Response show(Ports ports, Request request) {
        return Response.ok(detail(ports, find(ports, date(request))));
    }

    public Response differences(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        LocalDate date = find(ports, date(request)).date();
        Page<Difference> page = ports.rows().query(Difference.TYPE, paging.oldestFirst(Difference.partition(date)));
        return Response.ok(ports.transact(tx -> page.map(difference -> ComparisonViews.load(tx, gateway, difference))));
    }

    /** A run that is reading without trouble is left alone, which makes a repeat harmless. */
    public Response run(Ports ports, Request request) {
        LocalDate date = date(request);
        Audit by = request.body(body -> Audit.withReason(request, body, ports.now()));
        Instant safeAt = Calendar.comparableAt(date);
        if (ports.now().isBefore(safeAt)) {
            throw NotSafeYet.until("This day can be compared from " + safeAt + ".", safeAt, ports.now());
        }
        Comparison started = ports.transact(tx -> {
            Comparison old = tx.get(Comparison.TYPE, Comparison.keyOf(date)).orElse(null);
            if (old != null && old.isReading() && old.lastError() == null) {
                return old;
            }
            // The new run's number fences a step of the old one that is still on its way.
            Comparison day = old == null
                    ? Comparison.opened(date, Calendar.willOpen(tx, date), tx.now())
                    : old.runAgain(tx.now());
            tx.put(day);
            fetchSettlements.accept(tx, date);
            tx.put(new AuditRecord(subject(date), day.position().run(), "RUN", by));
            return day;
        });
        return Response.json(202, detail(ports, started));
    }

    public Response acknowledge(Ports ports, Request request) {
        Key key = new Key(Difference.partition(date(request)), request.path("differenceId", DIFFERENCE_ID));
        Audit by = request.body(body -> Audit.withReason(request, body, ports.now()));
        return Response.ok(ports.transact(tx -> {
            Difference difference = tx.get(Difference.TYPE, key).orElseThrow(() -> Problem.notFound("difference"));
            if (difference.status() == Difference.Status.PENDING || difference.status() == Difference.Status.OPEN) {
                difference.acknowledged(by).save(tx);
                if (difference.kind() == Difference.Kind.NOT_PAID_OUT
                        || difference.kind() == Difference.Kind.MISSING_AT_TOSS) {
                    sumSettlements.accept(tx, difference.date());
                }
            } else {
                requireRepeat(difference, by);
            }
            return ComparisonViews.load(
                    tx, gateway, tx.get(Difference.TYPE, key).orElseThrow());
        }));
    }

    private static void requireRepeat(Difference settled, Audit by) {
        Audit first = settled.acknowledgedBy();
        if (by.repeats(first)) {
            return;
        }
        Problem problem = new Problem(
                        ErrorCode.LEDGER_CONFLICT,
                        "This difference is " + settled.status() + " already"
                                + (first == null ? "." : ", and " + first.actor() + " accepted it."))
                .with("differenceStatus", settled.status());
        throw first == null ? problem : problem.with("by", first);
    }

    private static LocalDate date(Request request) {
        return KoreanDay.parse(request.path("date", KoreanDay.FORM));
    }

    private static Comparison find(Ports ports, LocalDate date) {
        return ports.rows()
                .get(Comparison.TYPE, Comparison.keyOf(date))
                .orElseThrow(() -> Problem.notFound("comparison"));
    }

    private static String subject(LocalDate date) {
        return Comparison.KIND + "#" + date;
    }

    private static ComparisonView detail(Ports ports, Comparison day) {
        return ComparisonViews.of(day, AuditRecord.history(ports, subject(day.date())));
    }
}
