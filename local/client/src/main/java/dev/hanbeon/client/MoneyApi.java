package dev.hanbeon.client;

import static dev.hanbeon.client.ApiConnection.newKey;
import static dev.hanbeon.client.ApiConnection.path;
import static dev.hanbeon.client.ApiConnection.read;
import static dev.hanbeon.client.ApiConnection.written;

import dev.hanbeon.contracts.api.SignedRequest;
import dev.hanbeon.contracts.api.payment.ComparisonView;
import dev.hanbeon.contracts.api.payment.DifferenceView;
import dev.hanbeon.contracts.api.payment.MoneyEntryView;
import dev.hanbeon.contracts.api.payment.MoneyTotalsView;
import dev.hanbeon.contracts.api.payment.MonthView;
import dev.hanbeon.contracts.api.payment.SettledEntryView;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Optional;

/** The money that moved on a Korean day or in a month, and each day's comparison with Toss. */
public record MoneyApi(ApiConnection api) {
    public PagedList<MoneyEntryView> entries(LocalDate date) {
        return new PagedList<>(api, path("/admin/money?date={}", date), MoneyEntryView.class);
    }

    public MoneyTotalsView totals(LocalDate date) {
        return read(api.get(path("/admin/money/totals?date={}", date)), MoneyTotalsView.class);
    }

    public MonthView month(YearMonth month) {
        return read(api.get(path("/admin/months/{}", month)), MonthView.class);
    }

    /** The day's entries, each with its VAT and with Toss's settlement of it. */
    public PagedList<SettledEntryView> settlements(LocalDate date) {
        return new PagedList<>(api, path("/admin/settlements?date={}", date), SettledEntryView.class);
    }

    public PagedList<ComparisonView> comparisons() {
        return new PagedList<>(api, "/admin/comparisons", ComparisonView.class);
    }

    public ComparisonView comparison(LocalDate date) {
        return read(api.get(path("/admin/comparisons/{}", date)), ComparisonView.class);
    }

    public Optional<ComparisonView> findComparison(LocalDate date) {
        return api.find(path("/admin/comparisons/{}", date)).map(found -> read(found, ComparisonView.class));
    }

    public ComparisonView compare(LocalDate date, SignedRequest request) {
        return written(api.post(path("/admin/comparisons/{}/run", date), request), ComparisonView.class);
    }

    public PagedList<DifferenceView> differences(LocalDate date) {
        return new PagedList<>(api, path("/admin/comparisons/{}/differences", date), DifferenceView.class);
    }

    public DifferenceView acknowledge(LocalDate date, String differenceId, SignedRequest request) {
        return written(
                api.post(
                        path("/admin/comparisons/{}/differences/{}/acknowledge", date, differenceId),
                        request,
                        newKey()),
                DifferenceView.class);
    }
}
