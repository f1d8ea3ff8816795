package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.audit.AuditReport;
import dev.hanbeon.backoffice.audit.Auditor;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.Sleeper;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "audit",
        description =
                "Check charges, refunds, stock, coupons and points against each other. A difference exits with 3.")
public final class AuditCommand extends OperatorCommand {
    private static final Duration PAUSE = Duration.ofSeconds(3);

    private static final List<Column<JsonNode>> COLUMNS = List.of(
            Pointer.text("Promise", "promise"),
            Pointer.text("Rule", "rule"),
            Pointer.text("Subject", "subject"),
            Pointer.text("Difference", "detail"));

    @Mixin
    PeriodOptions days = new PeriodOptions();

    @Override
    int run() {
        AuditReport report = Auditor.run(
                new Auditor.Scope(new HanbeonClient(admin()), days.period(this), () -> Sleeper.REAL.sleep(PAUSE), new ProgressNotes(this)));
        print(report, () -> {
            say("Checked "
                    + report.checked().entrySet().stream()
                            .map(kind -> kind.getKey() + ": " + Format.number(kind.getValue()))
                            .collect(Collectors.joining(", "))
                    + ". In flight: " + Format.number(report.inFlight()) + ".");
            report.notes().forEach(this::say);
            say(
                    report.differenceCount() == 0
                            ? "No differences."
                            : "Differences: " + Format.number(report.differenceCount())
                                    + (report.differenceCount() > report.differences().size()
                                            ? ", of which these are the first."
                                            : "."));
            section(Json.tree(Json.write(report.differences())), COLUMNS);
        });
        return report.differenceCount() == 0 ? Exit.OK : Exit.DIFFERENCE;
    }
}
