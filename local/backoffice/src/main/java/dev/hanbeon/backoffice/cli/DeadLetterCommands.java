package dev.hanbeon.backoffice.cli;

import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.ops.BulkDiscardRequest;
import dev.hanbeon.contracts.api.ops.BulkOutcomeView;
import dev.hanbeon.contracts.api.ops.BulkReplayRequest;
import dev.hanbeon.contracts.api.ops.DeadLetterStatus;
import dev.hanbeon.contracts.api.ops.DeadLetterView;
import dev.hanbeon.contracts.api.ops.DeadLetterView.HistoryEntry;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.HelpOrder;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "dead-letters", description = "Messages that could not be handled or delivered.")
@HelpOrder({"list", "show", "replay", "discard"})
public final class DeadLetterCommands {
    private static final List<Column<DeadLetterView>> COLUMNS = List.of(
            Column.text("Id", DeadLetterView::id),
            Column.text("Status", DeadLetterView::status),
            Column.time("Failed", DeadLetterView::failedAt),
            Column.text("Consumer", DeadLetterView.Origin::consumer).within(DeadLetterView::origin),
            Column.text("Event", DeadLetterView::eventType),
            Column.text("Order", DeadLetterView::orderId),
            Column.text("Cause", DeadLetterView::cause));

    private static final List<Column<DeadLetterView>> FIELDS = Column.extend(
            COLUMNS,
            Column.text("Queue", DeadLetterView.Origin::queue).within(DeadLetterView::origin),
            Column.count("Attempts", DeadLetterView::attempts),
            Column.count("Replays", DeadLetterView::replays),
            Column.time("Next replay", DeadLetterView::nextReplayAt),
            Column.text("Error", DeadLetterView::error),
            Column.text("Body", DeadLetterView::body));

    private static final List<Column<HistoryEntry>> HISTORY = List.of(
            Column.time("Time", HistoryEntry::at),
            Column.text("What", HistoryEntry::kind),
            Column.text("Cause", DeadLetterView.Failure::cause).within(HistoryEntry::failure),
            Column.text("To", HistoryEntry::destination),
            Column.text("By", AuditView::actor).within(HistoryEntry::audit),
            Column.text("Reason", AuditView::reason).within(HistoryEntry::audit));

    private static final List<Column<BulkOutcomeView.Item>> OUTCOMES = List.of(
            Column.text("Id", BulkOutcomeView.Item::id),
            Column.text("Status", BulkOutcomeView.Item::status),
            Column.text("Refused", BulkOutcomeView.Item::code),
            Column.text("Why", BulkOutcomeView.Item::detail));

    @Command(description = "List dead letters, oldest first.", modelTransformer = StatusOption.class)
    @StatusOption.Of(value = DeadLetterStatus.class, help = "Default: the unfinished ones.")
    void list(
            @Mixin ListCommand command,
            @Option(names = "--order", paramLabel = "ORDER", description = "Only those about this order.") @Nullable
                    String orderId) {
        command.list(command.client().deadLetters().list(command.status(DeadLetterStatus.class), orderId), COLUMNS);
    }

    @Command(description = "Show a dead letter with its body and history.")
    void show(@Mixin OperatorCommand command, @Parameters(paramLabel = "ID") String id) {
        DeadLetterView letter = command.client().deadLetters().get(id);
        command.show(letter, FIELDS, letter.history(), HISTORY);
    }

    @Command(description = "Send dead letters to their consumers again.")
    int replay(
            @Mixin BulkCommand command,
            @Option(
                            names = "--destination",
                            paramLabel = "CONSUMER",
                            description = "Another consumer than the one that each came from.")
                    @Nullable
                    String destination) {
        return command.act("Replay", ids -> {
            var request =
                    new BulkReplayRequest(ids, command.actor(), command.reason(), command.expected(), destination);
            return command.client().deadLetters().replayAll(request, ApiConnection.newKey());
        });
    }

    @Command(description = "Give dead letters up. They can still be replayed later.")
    int discard(@Mixin BulkCommand command) {
        return command.act("Discard", ids -> {
            var request = new BulkDiscardRequest(ids, command.actor(), command.reason(), command.expected());
            return command.client().deadLetters().discardAll(request, ApiConnection.newKey());
        });
    }

    /** Acts on the letters that are named, or on every open one. Each succeeds or fails alone. */
    static final class BulkCommand extends DecisionCommand {
        private static final int BATCH = 100;

        @Parameters(paramLabel = "ID", arity = "0..*")
        List<String> named = List.of();

        @Option(names = "--all", description = "Every OPEN dead letter.")
        boolean all;

        @Option(names = "--order", paramLabel = "ORDER", description = "Every OPEN dead letter about this order.")
        @Nullable
        String orderId;

        int act(String verb, Function<List<String>, BulkOutcomeView> send) {
            List<String> ids = chosen();
            if (!ids.isEmpty()) {
                String many = Format.number(ids.size()) + " dead letters";
                confirm(verb + " " + (ids.size() == 1 ? "the dead letter " + ids.get(0) : many) + ".");
            }
            ListPrinter<BulkOutcomeView.Item> outcomes = new ListPrinter<>(this, OUTCOMES);
            int refused = 0;
            for (int from = 0; from < ids.size(); from += BATCH) {
                List<String> batch = ids.subList(from, Math.min(from + BATCH, ids.size()));
                for (BulkOutcomeView.Item outcome : send.apply(batch).items()) {
                    outcomes.add(outcome);
                    refused += outcome.code() == null ? 0 : 1;
                }
            }
            outcomes.print(Map.of("refused", refused));
            return refused == 0 ? Exit.OK : Exit.FAILED;
        }

        /** A colleague may discard one of the open letters while the question waits for its answer. */
        @Nullable
        DeadLetterStatus expected() {
            return named.isEmpty() ? DeadLetterStatus.OPEN : null;
        }

        /** The list is read to its end first, so that a letter that fails again is not met twice. */
        private List<String> chosen() {
            if (named.isEmpty() != (all || orderId != null)) {
                throw mistake("Give either ids, or --all or --order");
            }
            Stream<String> ids = named.isEmpty()
                    ? client().deadLetters().list(DeadLetterStatus.OPEN, orderId).stream()
                            .map(DeadLetterView::id)
                    : named.stream();
            return ids.distinct().toList();
        }
    }
}
