package dev.hanbeon.deployment.load;

import dev.hanbeon.backoffice.audit.AuditReport;
import dev.hanbeon.backoffice.connection.ApiTarget;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.Sleeper;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.Table;
import dev.hanbeon.terminal.TerminalCommand;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "load",
        sortOptions = false,
        description =
                "Create and cancel orders on a staging deployment at a fixed rate, without a charge, then audit them.")
public final class LoadCommand extends TerminalCommand implements Callable<Integer> {
    private static final int MAX_DIFFERENCES_SHOWN = 20;
    private static final List<Column<Map.Entry<String, Timings.Percentiles>>> COLUMNS = List.of(
            Column.text("Step", Map.Entry::getKey),
            Column.count("Orders", step -> step.getValue().count()),
            Column.count("p50 ms", step -> step.getValue().p50()),
            Column.count("p90 ms", step -> step.getValue().p90()),
            Column.count("p99 ms", step -> step.getValue().p99()),
            Column.count("Max ms", step -> step.getValue().max()));

    /** It has no default, because what deploy saved may be production. */
    @Option(
            names = "--url",
            paramLabel = "URL",
            required = true,
            description = "The API, deployed or local. Its tables keep the cancelled orders.")
    String url = "";

    @Option(names = "--region", paramLabel = "REGION", description = "The API's region, if its URL does not show it.")
    @Nullable
    String region;

    @Option(names = "--rate", paramLabel = "N", description = "Orders a second, 1 to 1,000. Default: 10.")
    int rate = 10;

    @Option(names = "--seconds", paramLabel = "N", description = "For how long, 1 to 3,600. Default: 30.")
    int seconds = 30;

    @Option(
            names = "--skus",
            paramLabel = "N",
            description = "How many SKUs share the orders, 1 to 100; 1 is a flash sale. Default: 10.")
    int skus = 10;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "The wait for an order to become payable, 1 to 600. Default: 60.")
    int timeout = 60;

    @Option(names = "--json", description = "Print one JSON object, and nothing else, on standard output.")
    boolean json;

    @Override
    public Integer call() {
        LoadRun.Plan plan = new LoadRun.Plan(
                new Arrivals(within("--rate", rate, 1000), within("--seconds", seconds, 3600)),
                within("--skus", skus, 100),
                Duration.ofSeconds(within("--timeout", timeout, 600)));
        HanbeonClient admin = ApiTarget.of(url, region, Json.object()).client();
        LoadRun.Outcome outcome = new LoadRun(admin, plan, InstantSource.system(), Sleeper.REAL, err()::println).run();
        if (json) {
            out().println(Json.write(outcome));
        } else {
            print(outcome);
        }
        return outcome.exitCode();
    }

    private int within(String option, int value, int most) {
        if (value < 1 || value > most) {
            throw mistake(option + " must be from 1 to " + most + ", not " + value);
        }
        return value;
    }

    private void print(LoadRun.Outcome outcome) {
        out().println(Format.number(outcome.orders()) + " orders, " + outcome.ordersPerSecond() + " a second for "
                + outcome.seconds() + " s. No payment was attempted.");
        Table.of(COLUMNS, outcome.latencyMillis().entrySet()).print(out());
        outcome.failures()
                .forEach((cause, orders) -> out().println(Format.printable("Failed: " + orders + " (" + cause + ")")));
        out().println("Units of stock that did not come back: "
                + Objects.toString(outcome.unitsNotReturned(), "unknown"));
        AuditReport audit = outcome.audit();
        if (audit == null) {
            return;
        }
        out().println("Audit: " + Format.number(audit.checked().getOrDefault("orders", 0L)) + " orders, "
                + audit.inFlight() + " in flight, " + audit.differenceCount() + " differences.");
        audit.differences().stream()
                .limit(MAX_DIFFERENCES_SHOWN)
                .forEach(found -> out().println(Format.printable(
                        "  " + found.promise() + " " + found.subject() + ": " + found.detail())));
    }
}
