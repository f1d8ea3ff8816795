package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.SIGHTING;
import static dev.hanbeon.backoffice.console.view.Field.Kind.TEXT;

import dev.hanbeon.backoffice.console.view.Field;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.platform.store.Keys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An action as it stands now: what it shows, what it asks, and how it is sent. */
public final class Form {
    public final MenuItem section;
    public final String back;
    public final List<Panel> about = new ArrayList<>();
    public final List<Field> fields = new ArrayList<>();

    /** The money at stake, if the form does not ask for it. */
    public String amount = "";

    public String amountLabel = "label.amount";
    public boolean dangerous;

    /** Whether the row, as it stands, takes this action. */
    public boolean possible = true;

    /** The audit record of the row's latest change by a person. */
    @Nullable
    AuditView lastChange;

    private final Visit visit;
    private final List<Object> basis = new ArrayList<>();
    private final Map<String, String> fieldsByMember = new HashMap<>();
    private Function<Answers, FormOutcome> sender;

    Form(Visit visit, MenuItem section, String back) {
        this.visit = visit;
        this.section = section;
        this.back = back;
        this.sender = answers -> FormOutcome.done(back);
    }

    /**
     * Adds facts that the operator's decision rests on, in no language. A form carries their digest, and is sent only
     * while they still hold. So a guard that is read at that moment, such as a version, is also the one that was shown.
     */
    Form restingOn(@Nullable Object... facts) {
        basis.addAll(Arrays.asList(facts));
        return this;
    }

    public String basisDigest() {
        return Keys.digest(basis.toString());
    }

    Form showing(ViewRow facts) {
        about.add(Panel.facts(facts));
        return this;
    }

    Form possibleIf(boolean condition) {
        possible = condition;
        return this;
    }

    /** A button on a page that was drawn a while ago can lead to an action that its row has since outgrown. */
    Form possibleAmong(List<Link> buttons) {
        return possibleIf(buttons.stream().anyMatch(button -> button.href().startsWith(visit.here() + "?")));
    }

    /** Null changes nothing, so a row's whole history can be passed, oldest first. */
    Form lastChangedBy(@Nullable AuditView audit) {
        lastChange = audit == null ? lastChange : audit;
        return this;
    }

    Form moving(String money) {
        amount = money;
        return this;
    }

    Form moving(String money, String labelKey) {
        amountLabel = labelKey;
        return moving(money);
    }

    Form dangerous() {
        dangerous = true;
        return this;
    }

    Form asking(Field field) {
        fields.add(field);
        return this;
    }

    Form asking(String name, Field.Kind kind) {
        return asking(name, kind, null);
    }

    Form asking(String name, Field.Kind kind, @Nullable Object start) {
        return asking(Field.of(visit, name, kind).startingAs(start));
    }

    /** Asks for something that may be left blank. */
    Form offering(String name, Field.Kind kind, @Nullable Object start) {
        return asking(Field.of(visit, name, kind).startingAs(start).withRequired(false));
    }

    /** Says which field fills a member of the request that has another name, so that its refusal stands there. */
    Form filling(String member, String field) {
        fieldsByMember.put(member, field);
        return this;
    }

    /** What an operator saw outside Hanbeon. Its time is never filled in for them: safety depends on it. */
    Form signedWithEvidence() {
        return dangerous()
                .asking("evidence", TEXT)
                .asking("observedAt", SIGHTING)
                .filling("evidence.description", "evidence")
                .filling("evidence.observedAt", "observedAt")
                .signed();
    }

    Form signed() {
        return asking("reason", TEXT).asking("actor", TEXT, OperatorName.remembered(visit.context()));
    }

    Form signedWithOptionalReason() {
        return offering("reason", TEXT, null).asking("actor", TEXT, OperatorName.remembered(visit.context()));
    }

    /** For an action that returns to the page that it came from. */
    Form sending(Consumer<Answers> call) {
        return reporting(answers -> {
            call.accept(answers);
            return FormOutcome.done(back);
        });
    }

    Form reporting(Function<Answers, FormOutcome> call) {
        sender = call;
        return this;
    }

    Optional<Field> fieldFor(String member) {
        String name = fieldsByMember.getOrDefault(member, member);
        return fields.stream().filter(field -> field.name().equals(name)).findFirst();
    }

    FormOutcome send(Answers answers) {
        fields.stream().filter(Field::required).forEach(field -> answers.text(field.name()));
        return sender.apply(answers);
    }
}
