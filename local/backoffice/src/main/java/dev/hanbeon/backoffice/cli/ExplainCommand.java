package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.explain.Explanation;
import dev.hanbeon.backoffice.explain.Explanation.Step;
import dev.hanbeon.backoffice.explain.Phrases;
import dev.hanbeon.terminal.Column;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Tell an order's story across the services, and what it waits for.")
public final class ExplainCommand extends OperatorCommand implements Runnable {
    private static final List<Column<Step>> STEPS = List.of(
            Column.time("Time", Step::at),
            Column.text("Service", Step::service),
            Column.text("By", Step::by),
            Column.text("What", Step::what));

    @Parameters(paramLabel = "ORDER")
    String orderId = "";

    @Override
    public void run() {
        Explanation story = Explanation.of(client(), orderId);
        print(story, () -> {
            say(story.orderId() + "  " + story.status() + "  "
                    + Phrases.TERMINAL.wonAndPoints(story.amount(), story.pointsAmount()) + "  " + story.orderName());
            section(story.timeline(), STEPS);
            say("");
            story.waits().forEach(wait -> say(wait.sentence()));
            if (story.waits().isEmpty()) {
                say("Waits for nothing.");
            }
        });
    }
}
