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

@Command(
        name = "payments",
        description = "The switch that pauses new payments.",
        subcommands = {PaymentCommands.Pause.class, PaymentCommands.Resume.class, PaymentCommands.Status.class})
public final class PaymentCommands {
    /** Changes that operators made to a switch or a run. */
    static final List<Column<AuditRecordView>> HISTORY = List.of(
            Column.time("Time", AuditView::at).within(AuditRecordView::by),
            Column.text("Action", AuditRecordView::action),
            Column.text("By", AuditView::actor).within(AuditRecordView::by),
            Column.text("Reason", AuditView::reason).within(AuditRecordView::by));

    abstract static class SwitchCommand extends OperatorCommand {
        final int showSwitch(PauseView state) {
            return print(state, () -> {
                say(
                        state.paused()
                                ? "New payments are paused. Refunds and reconciliation go on."
                                : "New payments are accepted.");
                section(state.history(), HISTORY);
            });
        }
    }

    @Command(name = "pause", description = "Refuse new payment attempts, as during an outage at Toss.")
    static final class Pause extends SwitchCommand {
        @Mixin
        Signature.WithReason signature = new Signature.WithReason();

        @Override
        int run() {
            return showSwitch(client().payments().setPause(new PauseRequest(true, signature.actor, signature.reason)));
        }
    }

    @Command(name = "resume", description = "Accept new payment attempts again.")
    static final class Resume extends SwitchCommand {
        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Override
        int run() {
            String reason = requireNonNullElse(signature.reason, "Resumed by hand");
            return showSwitch(client().payments().setPause(new PauseRequest(false, signature.actor, reason)));
        }
    }

    @Command(name = "status", description = "Show whether payments are paused, by whom and why.")
    static final class Status extends SwitchCommand {
        @Override
        int run() {
            return showSwitch(client().payments().pause());
        }
    }
}
