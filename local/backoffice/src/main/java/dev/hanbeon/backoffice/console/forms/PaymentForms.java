package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.DATE;

import dev.hanbeon.backoffice.console.pages.Buttons;
import dev.hanbeon.backoffice.console.pages.ComparisonPages;
import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.client.PaymentsApi;
import dev.hanbeon.contracts.api.payment.DifferenceView;
import dev.hanbeon.contracts.api.payment.PauseRequest;
import dev.hanbeon.contracts.api.payment.PauseView;
import dev.hanbeon.platform.http.Problem;
import java.time.LocalDate;

/** What Payment does for no single order: the daily comparison and the pause. */
final class PaymentForms {
    private PaymentForms() {}

    static Form compare(Visit visit) {
        LocalDate start = visit.query("date").isEmpty() ? visit.today().minusDays(1) : visit.day();
        Form form = new Form(visit, MenuItem.COMPARISONS, MenuItem.COMPARISONS.href());
        return form.asking("date", DATE, start).signed().reporting(answers -> {
            LocalDate date = answers.parsed("date", LocalDate::parse);
            visit.admin().money().compare(date, answers.signature());
            return FormOutcome.done(Address.COMPARISON.of(date));
        });
    }

    static Form acknowledge(Visit visit) {
        LocalDate date = visit.day();
        DifferenceView difference = visit.admin().money().differences(date).stream()
                .filter(each -> each.differenceId().equals(visit.id("difference")))
                .findFirst()
                .orElseThrow(() -> Problem.notFound("difference"));
        return new Form(visit, MenuItem.COMPARISONS, Address.COMPARISON.of(date))
                .restingOn(difference.status(), difference.kind(), difference.tossAmount(), difference.ourAmount())
                .showing(ComparisonPages.facts(visit, difference))
                .possibleAmong(Buttons.difference(visit, difference))
                .lastChangedBy(difference.acknowledgedBy())
                .signed()
                .sending(answers ->
                        visit.admin().money().acknowledge(date, difference.differenceId(), answers.signature()));
    }

    static Form pause(Visit visit, boolean paused) {
        PaymentsApi payments = visit.admin().payments();
        PauseView now = payments.pause();
        return new Form(visit, MenuItem.OVERVIEW, MenuItem.OVERVIEW.href())
                .restingOn(now.paused(), now.by())
                .showing(new ViewRow(visit).flag("paused", now.paused()).audit(now.by()))
                .possibleIf(now.paused() != paused)
                .lastChangedBy(now.by())
                .signed()
                .sending(answers -> payments.setPause(new PauseRequest(paused, answers.actor(), answers.reason())));
    }
}
