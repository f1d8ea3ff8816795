package dev.hanbeon.backoffice.console.forms;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Recent;
import dev.hanbeon.backoffice.console.view.Redirect;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.platform.http.Problem;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Shows each action's form, and sends it once, and only while its {@link Basis} is the one that was shown. */
public final class Actions {
    private static final int FORMS_REMEMBERED = 1_000;
    private static final Pattern KEY = Pattern.compile("[0-9a-f-]{36}");

    private static final Map<String, Function<Visit, Form>> FORMS = Map.ofEntries(
            Map.entry("prepare", visit -> OrderForms.step(visit, "prepare")),
            Map.entry("ship", OrderForms::ship),
            Map.entry("deliver", visit -> OrderForms.step(visit, "deliver")),
            Map.entry("cancel", OrderForms::cancel),
            Map.entry("refund", RefundForm::of),
            Map.entry("retry-refund", LedgerForms::retryRefund),
            Map.entry("paid-another-way", LedgerForms::paidAnotherWay),
            Map.entry("withdraw-refund", LedgerForms::withdrawRefund),
            Map.entry("look-up-refund", LedgerForms::lookUpRefund),
            Map.entry("close-refund", LedgerForms::closeRefund),
            Map.entry("look-up-approval", LedgerForms::lookUpApproval),
            Map.entry("close-approval", LedgerForms::closeApproval),
            Map.entry("dismiss-recheck", LedgerForms::dismissRecheck),
            Map.entry("replay", OpsForms::replay),
            Map.entry("discard", OpsForms::discard),
            Map.entry("compare", OpsForms::compare),
            Map.entry("acknowledge", OpsForms::acknowledge),
            Map.entry("pause", visit -> OpsForms.pause(visit, true)),
            Map.entry("resume", visit -> OpsForms.pause(visit, false)),
            Map.entry("add-product", CatalogForms::addProduct),
            Map.entry("edit-product", CatalogForms::editProduct),
            Map.entry("adjust-stock", CatalogForms::adjustStock),
            Map.entry("count-stock", CatalogForms::countStock),
            Map.entry("add-coupon", CatalogForms::addCoupon),
            Map.entry("edit-coupon", CatalogForms::editCoupon),
            Map.entry("grant", visit -> WalletForms.movePoints(visit, "grants")),
            Map.entry("spend", visit -> WalletForms.movePoints(visit, "spends")),
            Map.entry("set-points", WalletForms::setPoints),
            Map.entry("look-up-purchase", WalletForms::lookUp),
            Map.entry("assign", WalletForms::assign),
            Map.entry("reassign", WalletForms::reassign),
            Map.entry("dismiss-purchase", WalletForms::dismiss));

    /** A page to draw with its form. */
    public record Asking(ConsolePage page, FormSheet sheet) {
        Asking under(Notice notice) {
            page.notices.add(notice);
            return this;
        }
    }

    private record Done(String action, int answersHash, FormOutcome outcome) {}

    /** One form's fate. Its lock makes a second click wait for the first. */
    private static final class Slot {
        volatile @Nullable Done done;
        volatile boolean inDoubt;
    }

    /** Not every route honours an Idempotency-Key: a refund that fails again at once could be retried twice. */
    private final Map<String, Slot> slots = Recent.map(FORMS_REMEMBERED);

    public Asking ask(Visit visit) {
        Form form = form(visit);
        Asking asking =
                asking(visit, new FormSheet(visit.id("action"), form, ApiConnection.newKey(), Map.of(), Map.of(), ""));
        return form.possible ? asking : asking.under(standing(visit, form, "mistake.impossible"));
    }

    /** Throws {@link Redirect} when it is done, and otherwise asks again, with all that was typed. */
    public Asking send(Visit visit) {
        Answers answers = new Answers(visit.context());
        String key = Objects.toString(answers.text("key"), "");
        if (!KEY.matcher(key).matches()) {
            throw Problem.invalid("key", "must be the one that the form came with");
        }
        int answersHash =
                Objects.hash(visit.hereWith("lang", null), visit.context().formParamMap());
        Slot slot = slots.computeIfAbsent(key, unused -> new Slot());
        synchronized (slot) {
            Done done = slot.done;
            if (done != null && done.answersHash() != answersHash) {
                return asking(visit, filled(visit, form(visit), ApiConnection.newKey()))
                        .under(new Notice("warn", visit.say("mistake.alreadySent")));
            }
            if (done == null) {
                Form form = form(visit);
                FormSheet sheet = filled(visit, form, key);
                Optional<Notice> stale = staleness(visit, form, slot);
                if (stale.isPresent()) {
                    return asking(visit, sheet).under(stale.get());
                }
                if (answers.onlySwitchLanguage()) {
                    visit.context().status(HttpStatus.OK);
                    return doubt(visit).map(asking(visit, sheet)::under).orElseGet(() -> asking(visit, sheet));
                }
                try {
                    done = new Done(sheet.action(), answersHash, form.send(answers));
                } catch (Question question) {
                    return asking(visit, sheet.confirming(question)).under(question.notice());
                } catch (Mistake mistake) {
                    return mistaken(visit, sheet, mistake.field(), visit.say(mistake.messageKey()));
                } catch (ApiException error) {
                    return refused(visit, sheet, slot, error);
                }
                slot.done = done;
            }
            OperatorName.remember(visit.context(), Objects.toString(answers.text("actor"), ""));
            throw new Redirect(Query.with(done.outcome().target(), "done", key));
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

    private static Form form(Visit visit) {
        Function<Visit, Form> form = FORMS.get(visit.id("action"));
        if (form == null) {
            throw Problem.notFound("action");
        }
        return form.apply(visit);
    }

    /** Why the form, as it stands now, is not the one that was filled in. */
    private static Optional<Notice> staleness(Visit visit, Form form, Slot slot) {
        if (!form.basis.digest().equals(visit.context().formParam("shown"))) {
            String changed = form.possible ? "mistake.changed" : "mistake.overtaken";
            return Optional.of(standing(visit, form, slot.inDoubt ? "mistake.changedInDoubt" : changed));
        }
        return form.possible ? Optional.empty() : Optional.of(standing(visit, form, "mistake.impossible"));
    }

    private static Notice standing(Visit visit, Form form, String messageKey) {
        JsonNode by = form.lastChange;
        String who = by.has("at")
                ? visit.say(
                        "lastChange",
                        by.path("actor").asText(by.path("principal").asText()),
                        visit.time(by.path("at")))
                : "";
        return new Notice("warn", visit.say(messageKey), who, List.of());
    }

    private static Asking refused(Visit visit, FormSheet sent, Slot slot, ApiException error) {
        Notice why = Notice.of(visit, error);
        // Payment writes nothing when it cannot ask Toss first, though it answers TRY_AGAIN.
        if (error.outcomeUnknown() && !error.problem().has("lookupError")) {
            slot.inDoubt = true;
            return asking(visit, sent).under(new Notice("warn", visit.say("problem.unknown"), why.detail(), List.of()));
        }
        // A conflict may be a race that the check before sending came too early to see.
        FormSheet sheet = error.status() == HttpStatus.CONFLICT.getCode() ? filled(visit, form(visit), sent.key()) : sent;
        Optional<Notice> stale = staleness(visit, sheet.form(), slot);
        if (stale.isPresent()) {
            Asking changed = asking(visit, sheet).under(stale.get());
            return error.problem().has("refundedMeanwhile") ? changed.under(why) : changed;
        }
        return sheet.form()
                .fieldFor(error.problem().path("field").asText())
                .map(field -> mistaken(visit, sheet, field.name(), RefusalNotice.at(visit, field, error)))
                .orElseGet(() -> asking(visit, sheet).under(why));
    }

    private static Asking mistaken(Visit visit, FormSheet sheet, String name, String message) {
        return sheet.form()
                .fieldFor(name)
                .map(field -> asking(visit, sheet.mistakenIn(field.name(), message))
                        .under(new Notice("bad", visit.say("mistake.inField", field.label()))))
                .orElseGet(() -> asking(visit, sheet).under(new Notice("bad", message)));
    }

    private static FormSheet filled(Visit visit, Form form, String key) {
        return new FormSheet(visit.id("action"), form, key, new Answers(visit.context()).edits(form.fields), Map.of(), "");
    }

    private static Asking asking(Visit visit, FormSheet sheet) {
        ConsolePage page = new ConsolePage(sheet.form().section, visit.say("do." + sheet.action() + ".title"));
        page.subtitle = visit.say("do." + sheet.action() + ".about");
        page.holdsAnswers = true;
        return new Asking(page, sheet);
    }
}
