package dev.hanbeon.backoffice.cli;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.payment.AuditRecordView;
import dev.hanbeon.contracts.api.payment.PauseRequest;
import dev.hanbeon.contracts.api.payment.PauseView;
import dev.hanbeon.terminal.Column;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "payments", description = "The switch that pauses new payments.")
public final class PaymentCommands {
    /** Changes that operators made to a switch or a run. */
    static final List<Column<AuditRecordView>> HISTORY = List.of(
            Column.time("Time", AuditView::at).within(AuditRecordView::by),
            Column.text("Action", AuditRecordView::action),
            Column.text("By", AuditView::actor).within(AuditRecordView::by),
            Column.text("Reason", AuditView::reason).within(AuditRecordView::by));

    @Command(description = "Refuse new payment attempts, as during an outage at Toss.")
    void pause(@Mixin OperatorCommand command, @Mixin Signature.WithReason signature) {
        show(command, command.client().payments().setPause(new PauseRequest(true, signature.actor, signature.reason)));
    }

    @Command(description = "Accept new payment attempts again.")
    void resume(@Mixin OperatorCommand command, @Mixin Signature.ReasonOptional signature) {
        String reason = requireNonNullElse(signature.reason, "Resumed by hand");
        show(command, command.client().payments().setPause(new PauseRequest(false, signature.actor, reason)));
    }

    @Command(description = "Show whether payments are paused, by whom and why.")
    void status(@Mixin OperatorCommand command) {
        show(command, command.client().payments().pause());
    }

    private static void show(OperatorCommand command, PauseView state) {
        command.print(state, () -> {
            command.say(
                    state.paused()
                            ? "New payments are paused. Refunds and reconciliation go on."
                            : "New payments are accepted.");
            command.section(state.history(), HISTORY);
        });
    }
}
