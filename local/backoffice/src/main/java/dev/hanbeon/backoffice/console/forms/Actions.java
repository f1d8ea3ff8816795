package dev.hanbeon.backoffice.console.forms;

import dev.hanbeon.backoffice.console.view.ApiTrouble;
import dev.hanbeon.backoffice.console.view.Field;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Redirect;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.platform.http.Problem;
import io.javalin.http.HttpStatus;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Shows each action's form, and sends it once, and only while the facts that it rests on are those that were shown. */
public final class Actions {
    private static final int FORMS_REMEMBERED = 1_000;
    private static final Pattern KEY = Pattern.compile("[0-9a-f-]{36}");

    private record Done(String action, int answersHash, FormOutcome outcome) {}

    /** One form's fate. Its lock makes a second click wait for the first. */
    private static final class Slot {
        volatile @Nullable Done done;
        volatile boolean inDoubt;
    }

    /** Not every route honours an Idempotency-Key: a refund that fails again at once could be retried twice. */
    private final Map<String, Slot> slots = Collections.synchronizedMap(new LinkedHashMap<>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, Slot> eldest) {
            return size() > FORMS_REMEMBERED;
        }
    });

    public FormSheet ask(Visit visit) {
        FormSheet sheet = new FormSheet(visit, ApiConnection.newKey());
        return sheet.form.possible ? sheet : sheet.under(standing(visit, sheet.form, "mistake.impossible"));
    }

    /** Throws {@link Redirect} when it is done, and otherwise asks again, with all that was typed. */
    public FormSheet send(Visit visit) {
        Answers answers = new Answers(visit.context());
        String key = Objects.toString(answers.textIfGiven("key"), "");
        if (!KEY.matcher(key).matches()) {
            throw Problem.invalid("key", "must be the one that the form came with");
        }
        int answersHash =
                Objects.hash(visit.hereWith("lang", null), visit.context().formParamMap());
        Slot slot = slots.computeIfAbsent(key, unused -> new Slot());
        synchronized (slot) {
            Done done = slot.done;
            if (done != null && done.answersHash() != answersHash) {
                return new FormSheet(visit, ApiConnection.newKey())
                        .under(new Notice("warn", visit.say("mistake.alreadySent")));
            }
            if (done == null) {
                FormSheet sheet = new FormSheet(visit, key);
                Optional<Notice> stale = staleness(visit, sheet.form, slot);
                if (stale.isPresent()) {
                    return sheet.under(stale.get());
                }
                if (answers.onlySwitchLanguage()) {
                    visit.context().status(HttpStatus.OK);
                    return doubt(visit).map(sheet::under).orElse(sheet);
                }
                try {
                    done = new Done(sheet.action, answersHash, sheet.form.send(answers));
                } catch (Question question) {
                    sheet.confirmed = question.token;
                    return sheet.under(question.notice);
                } catch (Mistake mistake) {
                    return mistaken(visit, sheet, mistake.field, visit.say(mistake.messageKey));
                } catch (ApiException error) {
                    return refused(visit, sheet, slot, new ApiTrouble(visit, error));
                }
                slot.done = done;
            }
            OperatorName.remember(visit.context(), Objects.toString(answers.textIfGiven("actor"), ""));
            throw new Redirect(Visit.withParameter(done.outcome().target(), "done", key));
        }
    }

    /** What the form that led to this page did. A link alone cannot claim that something was done. */
    public Optional<Notice> receipt(Visit visit) {
        return Optional.ofNullable(slots.get(visit.query("done")))
                .map(slot -> slot.done)
                .map(done -> done.outcome().receiptOf(done.action(), visit));
    }

    /** A warning, if an earlier sending of the posted form got no clear answer. */
    public Optional<Notice> doubt(Visit visit) {
        return Optional.ofNullable(slots.get(Objects.toString(visit.context().formParam("key"), "")))
                .filter(slot -> slot.inDoubt)
                .map(slot -> new Notice("warn", visit.say("problem.unknown")));
    }

    /** Why the form, as it stands now, is not the one that was filled in. */
    private static Optional<Notice> staleness(Visit visit, Form form, Slot slot) {
        if (!form.basisDigest().equals(visit.context().formParam("shown"))) {
            String changed = form.possible ? "mistake.changed" : "mistake.overtaken";
            return Optional.of(standing(visit, form, slot.inDoubt ? "mistake.changedInDoubt" : changed));
        }
        return form.possible ? Optional.empty() : Optional.of(standing(visit, form, "mistake.impossible"));
    }

    private static Notice standing(Visit visit, Form form, String messageKey) {
        AuditView by = form.lastChange;
        String who = by == null ? "" : visit.say("lastChange", ViewRow.author(by), visit.time(by.at()));
        return new Notice("warn", visit.say(messageKey), who);
    }

    private static FormSheet refused(Visit visit, FormSheet sent, Slot slot, ApiTrouble trouble) {
        Notice why = trouble.notice();
        if (trouble.mayHaveTakenEffect()) {
            slot.inDoubt = true;
            return sent.under(new Notice("warn", visit.say("problem.unknown"), why.detail()));
        }
        // A conflict may be a race that the check before sending came too early to see.
        FormSheet sheet =
                trouble.error().status() == HttpStatus.CONFLICT.getCode() ? new FormSheet(visit, sent.key) : sent;
        Optional<Notice> stale = staleness(visit, sheet.form, slot);
        if (stale.isPresent()) {
            sheet.under(stale.get());
            return trouble.refundedMeanwhile() == null ? sheet : sheet.under(why);
        }
        return sheet.form
                .fieldFor(trouble.member())
                .map(field -> mistaken(visit, sheet, field.name(), trouble.at(field)))
                .orElseGet(() -> sheet.under(why));
    }

    private static FormSheet mistaken(Visit visit, FormSheet sheet, String name, String message) {
        Field field = sheet.form.fieldFor(name).orElse(null);
        if (field == null) {
            return sheet.under(new Notice("bad", message));
        }
        sheet.mistakes.put(field.name(), message);
        return sheet.under(new Notice("bad", visit.say("mistake.inField", field.label())));
    }
}
