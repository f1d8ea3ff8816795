package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.explain.Explanation;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Tell an order's story across the services, and what it waits for.")
public final class ExplainCommand extends OperatorCommand {
    private static final List<Column> STEPS = List.of(
            Column.time("Time", "at"),
            Column.text("Service", "service"),
            Column.text("By", "by"),
            Column.text("What", "what"));

    @Parameters(paramLabel = "ORDER")
    String orderId = "";

    @Override
    int run() {
        Explanation story = Explanation.of(admin(), orderId);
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
