package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.terminal.Column;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "payments",
        description = "The switch that pauses new payments.",
        subcommands = {PaymentCommands.Pause.class, PaymentCommands.Resume.class, PaymentCommands.Status.class})
public final class PaymentCommands {
    private static final String SWITCH = "/admin/payments/pause";

    /** Changes that operators made to a switch or a run. */
    static final List<Column<JsonNode>> HISTORY = List.of(
            Pointer.time("Time", "by/at"),
            Pointer.text("Action", "action"),
            Pointer.text("By", "by/actor"),
            Pointer.text("Reason", "by/reason"));

    abstract static class SwitchCommand extends OperatorCommand {
        final int showSwitch(JsonNode state) {
            return print(state, () -> {
                say(
                        state.path("paused").asBoolean()
                                ? "New payments are paused. Refunds and reconciliation go on."
                                : "New payments are accepted.");
                section(state.path("history"), HISTORY);
            });
        }
    }

    @Command(name = "pause", description = "Refuse new payment attempts, as during an outage at Toss.")
    static final class Pause extends SwitchCommand {
        @Mixin
        Signature.WithReason signature = new Signature.WithReason();

        @Override
        int run() {
            return showSwitch(admin().put(SWITCH, signature.body().put("paused", true)));
        }
    }

    @Command(name = "resume", description = "Accept new payment attempts again.")
    static final class Resume extends SwitchCommand {
        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Override
        int run() {
            return showSwitch(
                    admin().put(SWITCH, signature.bodyOr("Resumed by hand").put("paused", false)));
        }
    }

    @Command(name = "status", description = "Show whether payments are paused, by whom and why.")
    static final class Status extends SwitchCommand {
        @Override
        int run() {
            return showSwitch(admin().get(SWITCH));
        }
    }
}
