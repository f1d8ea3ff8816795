package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.TEXT;
import static dev.hanbeon.backoffice.console.view.Field.Kind.TIME;
import static dev.hanbeon.backoffice.console.view.Field.Kind.WON;

import dev.hanbeon.backoffice.console.view.Field;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.payment.CloseRequest;
import java.util.List;
import java.util.function.Consumer;

/** Closing a charge or a refund by hand, on what an operator saw at Toss. */
final class CloseForm {
    private CloseForm() {}

    static Form of(Visit visit, Form about, Consumer<CloseRequest> close) {
        return about.asking(Field.choice(
                        visit, "outcome", CloseRequest.Outcome.SUCCEEDED.name(), CloseRequest.Outcome.FAILED.name()))
                .offering("transactionKey", TEXT, null)
                .offering("transactionAt", TIME, null)
                .offering("transactionAmount", WON, null)
                .signedWithEvidence()
                .sending(answers -> close.accept(request(answers)));
    }

    private static CloseRequest request(Answers answers) {
        CloseRequest.Outcome outcome = answers.parsed("outcome", CloseRequest.Outcome::valueOf);
        if (outcome == CloseRequest.Outcome.SUCCEEDED) {
            // Money that moved needs all three, and reading a blank one says so.
            List.of("transactionKey", "transactionAt", "transactionAmount").forEach(answers::text);
        }
        return new CloseRequest(
                outcome,
                answers.textIfGiven("transactionKey"),
                answers.timeIfGiven("transactionAt"),
                answers.wonIfGiven("transactionAmount"),
                answers.evidence(),
                answers.actor(),
                answers.reason());
    }
}
