package dev.hanbeon.backoffice.console.forms;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Visit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** An action as it stands now: what it shows, what it asks, and how it is sent. */
public final class Form {
    /** Makes the call. */
    interface Sender {
        FormOutcome send(Answers answers);
    }

    public final MenuItem section;
    public final String back;
    public final Basis basis;
    public final List<Panel> about = new ArrayList<>();
    public final List<Field> fields = new ArrayList<>();

    /** The money at stake, if the form does not ask for it. */
    public String amount = "";

    public String amountLabel = "label.amount";
    public boolean dangerous;

    /** Whether the row, as it stands, takes this action. */
    public boolean possible = true;

    /** The audit record of the row's latest change by a person, if there is one. */
    JsonNode lastChange = MissingNode.getInstance();

    private final Map<String, String> fieldsByMember = new HashMap<>();
    private Sender sender;

    Form(MenuItem section, String back, Basis basis) {
        this.section = section;
        this.back = back;
        this.basis = basis;
        this.sender = answers -> FormOutcome.done(back);
    }

    Form showing(Panel panel) {
        about.add(panel);
        return this;
    }

    Form possibleIf(boolean condition) {
        possible = condition;
        return this;
    }

    /** A button on a page that was drawn a while ago can lead to an action that its row has since outgrown. */
    Form possibleAmong(Visit visit, List<Link> buttons) {
        return possibleIf(buttons.stream().anyMatch(button -> button.href().startsWith(visit.here() + "?")));
    }

    Form lastChangedBy(JsonNode audit) {
        lastChange = audit;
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

    Form asking(Field... questions) {
        fields.addAll(List.of(questions));
        return this;
    }

    /** Says which field fills a member of the request that has another name, so that its refusal stands there. */
    Form filling(String member, String field) {
        fieldsByMember.put(member, field);
        return this;
    }

    /** What an operator saw outside Hanbeon. Its time is never filled in for them: safety depends on it. */
    Form askingForEvidence(Visit visit) {
        return asking(Field.of(visit, "evidence", Field.Kind.TEXT), Field.of(visit, "observedAt", Field.Kind.SIGHTING))
                .filling("evidence.description", "evidence")
                .filling("evidence.observedAt", "observedAt");
    }

    Form signed(Visit visit) {
        return asking(Field.of(visit, "reason", Field.Kind.TEXT), OperatorName.field(visit));
    }

    Form signedWithOptionalReason(Visit visit) {
        return asking(Field.of(visit, "reason", Field.Kind.TEXT).optional(), OperatorName.field(visit));
    }

    /** For an action that returns to the page that it came from. */
    Form sending(Consumer<Answers> call) {
        return reporting(answers -> {
            call.accept(answers);
            return FormOutcome.done(back);
        });
    }

    Form reporting(Sender call) {
        sender = call;
        return this;
    }

    Optional<Field> fieldFor(String member) {
        String name = fieldsByMember.getOrDefault(member, member);
        return fields.stream().filter(field -> field.name().equals(name)).findFirst();
    }

    FormOutcome send(Answers answers) {
        fields.stream().filter(Field::required).forEach(field -> answers.require(field.name()));
        return sender.send(answers);
    }
}
