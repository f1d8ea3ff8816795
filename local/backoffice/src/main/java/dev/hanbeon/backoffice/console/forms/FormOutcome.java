package dev.hanbeon.backoffice.console.forms;

import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Visit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What came of sending a form.
 *
 * @param target the page to go to
 * @param receipt in place of the action's own, where the API's reply decides what is true
 */
record FormOutcome(String target, @Nullable Function<Visit, Notice> receipt) {
    static FormOutcome done(String target) {
        return new FormOutcome(target, null);
    }

    static FormOutcome warning(String target, String messageKey, Object... arguments) {
        return new FormOutcome(target, later -> new Notice("warn", later.say(messageKey, arguments)));
    }

    Notice receiptOf(String action, Visit visit) {
        return receipt == null ? new Notice("good", visit.say("do." + action + ".done")) : receipt.apply(visit);
    }
}
