package dev.hanbeon.backoffice.console.transfers;

import dev.hanbeon.backoffice.console.forms.OperatorName;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.sheets.SheetCell;
import dev.hanbeon.platform.http.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A page with a form that moves a sheet in or out, or with what came of it. */
public final class TransferPage {
    public enum Control {
        FILE,
        TEXT,
        OPTIONAL_TEXT,
        CHOICE,
        CHECK,
        HIDDEN
    }

    /**
     * Its words are the messages {@code sheets.NAME}, {@code sheets.NAME.hint} and {@code sheets.NAME.OPTION}.
     *
     * @param options of a choice, which starts as the first
     */
    public record Input(String name, Control control, String value, List<String> options) {}

    public final ConsolePage page;
    public final List<Input> inputs = new ArrayList<>();

    /** The message on the form's button. Without one there is no form. */
    public String buttonKey = "";

    TransferPage(ConsolePage page) {
        this.page = page;
    }

    public boolean takesFile() {
        return inputs.stream().anyMatch(input -> input.control() == Control.FILE);
    }

    TransferPage asking(String name, Control control) {
        return asking(name, control, "");
    }

    TransferPage asking(String name, Control control, String value) {
        inputs.add(new Input(name, control, value, List.of()));
        return this;
    }

    TransferPage choosing(String name, List<String> options) {
        inputs.add(new Input(name, Control.CHOICE, options.get(0), options));
        return this;
    }

    TransferPage sentBy(String messageKey) {
        buttonKey = messageKey;
        return this;
    }

    /** What was sent for an input, or an empty text. */
    static String answer(Visit visit, String name) {
        return SheetCell.clean(Objects.toString(visit.context().formParam(name), ""));
    }

    /** Null if it was left blank. */
    static @Nullable String line(Visit visit, String name) {
        String text = answer(visit, name);
        return text.isEmpty() ? null : Text.ACTOR.check(name, text);
    }

    static String actor(Visit visit) {
        String actor = Text.ACTOR.check("actor", answer(visit, "actor"));
        OperatorName.remember(visit.context(), actor);
        return actor;
    }
}
