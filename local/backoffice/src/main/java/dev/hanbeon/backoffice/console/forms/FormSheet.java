package dev.hanbeon.backoffice.console.forms;

import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Field;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Visit;
import io.javalin.http.HandlerType;
import java.util.HashMap;
import java.util.Map;

/** A form as it is drawn: fresh, or with what was typed and what was wrong with it. */
public final class FormSheet {
    public final String action;
    public final Form form;
    public final ConsolePage page;

    /** Goes with every sending of this form. */
    public final String key;

    /** What is wrong, by field. */
    public final Map<String, String> mistakes = new HashMap<>();

    /** What sending it once more agrees to. It is empty if no {@link Question} was put. */
    public String confirmed = "";

    /** By field. One that is absent has the value that it starts with. */
    private final Map<String, String> typed;

    /** Reads the action's row as it is now. */
    FormSheet(Visit visit, String key) {
        this.action = visit.id("action");
        this.form = ActionForms.of(visit);
        this.key = key;
        boolean posted = visit.context().method().equals(HandlerType.POST);
        this.typed = posted ? new Answers(visit.context()).edits(form.fields) : Map.of();
        this.page = new ConsolePage(visit, form.section, visit.say("do." + action + ".title"));
        page.subtitle = visit.say("do." + action + ".about");
        page.holdsAnswers = true;
    }

    public String valueOf(Field field) {
        return typed.getOrDefault(field.name(), field.value());
    }

    /** The field to start in: the one at fault, or else the first. */
    public boolean focuses(Field field) {
        return mistakes.isEmpty()
                ? typed.isEmpty() && field.equals(form.fields.get(0))
                : mistakes.containsKey(field.name());
    }

    FormSheet under(Notice notice) {
        page.notices.add(notice);
        return this;
    }
}
