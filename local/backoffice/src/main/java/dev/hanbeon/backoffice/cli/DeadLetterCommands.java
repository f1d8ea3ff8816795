package dev.hanbeon.backoffice.cli;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.Table;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "dead-letters",
        description = "Messages that could not be handled or delivered.",
        subcommands = {
            DeadLetterCommands.ListThem.class,
            DeadLetterCommands.Show.class,
            DeadLetterCommands.Replay.class,
            DeadLetterCommands.Discard.class
        })
public final class DeadLetterCommands {
    private static final String LEDGER = "/admin/dead-letters";

    private static final List<Column<JsonNode>> COLUMNS = List.of(
            Pointer.text("Id", "id"),
            Pointer.text("Status", "status"),
            Pointer.time("Failed", "failedAt"),
            Pointer.text("Consumer", "origin/consumer"),
            Pointer.text("Event", "eventType"),
            Pointer.text("Order", "orderId"),
            Pointer.text("Cause", "cause"));

    private static final List<Column<JsonNode>> FIELDS = Stream.concat(
                    COLUMNS.stream(),
                    Stream.of(
                            Pointer.text("Queue", "origin/queue"),
                            Pointer.count("Attempts", "attempts"),
                            Pointer.count("Replays", "replays"),
                            Pointer.time("Next replay", "nextReplayAt"),
                            Pointer.text("Error", "error"),
                            Pointer.text("Body", "body")))
            .toList();

    private static final List<Column<JsonNode>> HISTORY = List.of(
            Pointer.time("Time", "at"),
            Pointer.text("What", "kind"),
            Pointer.text("Cause", "failure/cause"),
            Pointer.text("To", "destination"),
            Pointer.text("By", "audit/actor"),
            Pointer.text("Reason", "audit/reason"));

    private static final List<Column<JsonNode>> OUTCOMES = List.of(
            Pointer.text("Id", "id"),
            Pointer.text("Status", "status"),
            Pointer.text("Refused", "code"),
            Pointer.text("Why", "detail"));

    enum Status {
        OPEN,
        SCHEDULED,
        REPLAYING,
        REPLAYED,
        DISCARDED
    }

    @Command(name = "list", description = "List dead letters, oldest first.")
    static final class ListThem extends ListCommand {
        @Option(
                names = "--status",
                paramLabel = "STATUS",
                description = "${COMPLETION-CANDIDATES}. Default: the unfinished ones.")
        @Nullable
        Status status;

        @Option(names = "--order", paramLabel = "ORDER", description = "Only those about this order.")
        @Nullable
        String orderId;

        @Override
        int run() {
            return list(Query.with(Query.with(LEDGER, "status", status), "orderId", orderId), COLUMNS);
        }
    }

    @Command(name = "show", description = "Show a dead letter with its body and history.")
    static final class Show extends OperatorCommand {
        @Parameters(paramLabel = "ID")
        String id = "";

        @Override
        int run() {
            JsonNode letter = admin().get(path(LEDGER + "/{}", id));
            return print(letter, () -> {
                Table.printFields(out(), FIELDS, letter);
                section(letter.path("history"), HISTORY);
            });
        }
    }

    /** Acts on the letters that are named, or on every open one. Each succeeds or fails alone. */
    abstract static class BulkCommand extends OperatorCommand {
        private static final int BATCH = 100;

        @Parameters(paramLabel = "ID", arity = "0..*")
        List<String> named = List.of();

        @Option(names = "--all", description = "Every OPEN dead letter.")
        boolean all;

        @Option(names = "--order", paramLabel = "ORDER", description = "Every OPEN dead letter about this order.")
        @Nullable
        String orderId;

        @Mixin
        Signature.WithReason signature = new Signature.WithReason();

        @Mixin
        Consent consent = new Consent();

        final int act(String verb, ObjectNode body) {
            List<String> ids = chosen();
            if (!ids.isEmpty()) {
                confirm(
                        consent,
                        verb + " "
                                + (ids.size() == 1
                                        ? "the dead letter " + ids.get(0)
                                        : Format.number(ids.size()) + " dead letters")
                                + ".");
            }
            if (named.isEmpty()) {
                // A colleague may discard one while the question waits for its answer.
                body.put("expectedStatus", Status.OPEN.name());
            }
            ListPrinter outcomes = new ListPrinter(this, OUTCOMES);
            int refused = 0;
            for (int from = 0; from < ids.size(); from += BATCH) {
                body.putPOJO("ids", ids.subList(from, Math.min(from + BATCH, ids.size())));
                for (JsonNode outcome : admin().post(LEDGER + "/" + spec.name(), body, ApiConnection.newKey())
                        .path("items")) {
                    outcomes.add(outcome);
                    refused += outcome.has("code") ? 1 : 0;
                }
            }
            outcomes.print(Json.object().put("refused", refused));
            return refused == 0 ? Exit.OK : Exit.FAILED;
        }

        /** The list is read to its end first, so that a letter that fails again is not met twice. */
        private List<String> chosen() {
            if (named.isEmpty() != (all || orderId != null)) {
                throw mistake("Give either ids, or --all or --order");
            }
            Stream<String> ids = named.isEmpty()
                    ? admin().list(Query.with(LEDGER + "?status=OPEN", "orderId", orderId))
                            .map(letter -> letter.path("id").asText())
                    : named.stream();
            return ids.distinct().toList();
        }
    }

    @Command(name = "replay", description = "Send dead letters to their consumers again.")
    static final class Replay extends BulkCommand {
        @Option(
                names = "--destination",
                paramLabel = "CONSUMER",
                description = "Another consumer than the one that each came from.")
        @Nullable
        String destination;

        @Override
        int run() {
            return act(
                    "Replay", signature.body().put("destination", destination).removeNulls());
        }
    }

    @Command(name = "discard", description = "Give dead letters up. They can still be replayed later.")
    static final class Discard extends BulkCommand {
        @Override
        int run() {
            return act("Discard", signature.body());
        }
    }
}
