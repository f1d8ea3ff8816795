package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.PageView;
import dev.hanbeon.contracts.api.payment.ComparisonView;
import dev.hanbeon.contracts.api.payment.DifferenceView;
import dev.hanbeon.terminal.Format;
import java.time.LocalDate;
import java.util.Objects;

/** Each day's comparison of our money entries with Toss's transactions. */
public final class ComparisonPages {
    private ComparisonPages() {}

    public static ConsolePage list(Visit visit) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.COMPARISONS, "comparisons.about");
        page.actions.add(visit.action("compare", ""));
        return page.withList(visit.admin().money().comparisons(), ComparisonPages::dayRow, "empty.comparisons");
    }

    public static ConsolePage show(Visit visit) {
        LocalDate date = visit.day();
        ConsolePage page = new ConsolePage(visit, MenuItem.COMPARISONS, visit.say("comparisons.title", date));
        page.actions.add(visit.action("compare", "date={}", date));
        ComparisonView day = visit.admin().money().findComparison(date).orElse(null);
        if (day == null || Boolean.TRUE.equals(day.empty())) {
            return page.with(Panel.saying(day == null ? "empty.comparison" : "empty.day"));
        }
        page.badge = Badge.of(visit, day.status().name());
        page.live = day.status() == ComparisonView.Status.INCOMPLETE;
        page.actions.add(0, new Link(visit.say(MenuItem.MONEY.titleKey()), Address.MONEY_OF_DAY.of(date), "button"));
        PageView<DifferenceView> differences = visit.page(visit.admin().money().differences(date));
        page.with(
                "comparisons.differences", Panel.paged(visit, differences, ComparisonPages::row, "empty.differences"));
        return page.with("details", Panel.facts(dayFacts(visit, day)));
    }

    /** What it is, which way the money went, how the two sides differ, and what a person can do. */
    public static ViewRow facts(Visit visit, DifferenceView difference) {
        boolean open = difference.status() == DifferenceView.Status.OPEN;
        String next = "difference.next." + (open ? difference.kind() : difference.status());
        String paymentKey =
                difference.paymentKey() == null ? "" : visit.label("paymentKey") + " " + difference.paymentKey() + ", ";
        return new ViewRow(visit)
                .cell("kind", Cell.of(headline(visit, difference)).styled("strong"))
                .noting(howItDiffers(visit, difference))
                .id("atToss", difference.transactionKey())
                .noting(paymentKey + visit.label("tossOrderId") + " " + difference.tossOrderId())
                .order(difference.orderId())
                .noting(visit.time(difference.at()))
                .status(difference.status())
                .noting(visit.words().has(next) ? visit.say(next) : "")
                .audit(difference.acknowledgedBy());
    }

    private static ViewRow row(Visit visit, DifferenceView difference) {
        return facts(visit, difference).buttons(Buttons.difference(visit, difference));
    }

    private static String headline(Visit visit, DifferenceView difference) {
        String amount = difference.foreignAmount() != null
                ? Format.foreign(difference.foreignAmount())
                : visit.won(difference.tossAmount() != null ? difference.tossAmount() : difference.ourAmount());
        Enum<?> direction = difference.tossKind() != null ? difference.tossKind() : difference.ourKind();
        return visit.say("difference." + Objects.toString(direction, "UNKNOWN"), amount);
    }

    private static String howItDiffers(Visit visit, DifferenceView difference) {
        return switch (difference.kind()) {
            case AMOUNT_DIFFERS -> visit.say("difference.ourAmount", visit.won(difference.ourAmount()));
            case PAYOUT_DIFFERS -> visit.say("difference.settledOtherwise", visit.won(difference.ourAmount()));
            case TAX_FREE_DIFFERS ->
                visit.say(
                        "difference.taxFree",
                        visit.won(difference.tossTaxFreeAmount()),
                        visit.won(difference.ourTaxFreeAmount()));
            case PAID_TWICE -> visit.say("difference.paidTwice", visit.won(difference.paidTwiceAmount()));
            default -> visit.code(difference.kind());
        };
    }

    private static ViewRow dayRow(Visit visit, ComparisonView day) {
        return new ViewRow(visit)
                .text("date", day.date().toString())
                .linking(Address.COMPARISON, day.date())
                .status(day.status())
                .number("transactions", day.transactions())
                .number("entries", day.entries())
                .number("open", day.differences().open())
                .number("acknowledged", day.differences().acknowledged())
                .time("finishedAt", day.finishedAt());
    }

    private static ViewRow dayFacts(Visit visit, ComparisonView day) {
        return new ViewRow(visit)
                .code("phase", day.phase())
                .number("transactions", day.transactions())
                .number("foreign", day.foreign())
                .number("entries", day.entries())
                .number("paidAnotherWay", day.paidAnotherWay())
                .number("run", day.run())
                .time("finishedAt", day.finishedAt())
                .time("nextAt", day.nextAt())
                .text("lastError", day.lastError());
    }
}
