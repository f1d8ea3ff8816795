package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.explain.Explanation;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Tell an order's story across the services, and what it waits for.")
public final class ExplainCommand extends OperatorCommand {
    private static final List<Column<JsonNode>> STEPS = List.of(
            Pointer.time("Time", "at"),
            Pointer.text("Service", "service"),
            Pointer.text("By", "by"),
            Pointer.text("What", "what"));

    @Parameters(paramLabel = "ORDER")
    String orderId = "";

    @Override
    int run() {
        Explanation story = Explanation.of(new HanbeonClient(admin()), orderId);
        return print(story, () -> {
            say(story.orderId() + "  " + story.status() + "  " + Format.won(story.amount()) + "  " + story.orderName());
            section(Json.tree(Json.write(story.timeline())), STEPS);
            say("");
            story.waits().forEach(wait -> say(wait.sentence()));
            if (story.waits().isEmpty()) {
                say("Waits for nothing.");
            }
        });
    }
}
