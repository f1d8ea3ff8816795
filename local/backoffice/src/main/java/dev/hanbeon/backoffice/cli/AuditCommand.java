package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.audit.AuditReport;
import dev.hanbeon.backoffice.audit.AuditReport.Difference;
import dev.hanbeon.backoffice.audit.Auditor;
import dev.hanbeon.platform.ports.Sleeper;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "audit",
        description =
                "Check charges, refunds, stock, coupons and points against each other. A difference exits with 3.")
public final class AuditCommand extends OperatorCommand implements Callable<Integer> {
    private static final Duration PAUSE = Duration.ofSeconds(3);

    private static final List<Column<Difference>> COLUMNS = List.of(
            Column.text("Promise", Difference::promise),
            Column.text("Rule", Difference::rule),
            Column.text("Subject", Difference::subject),
            Column.text("Difference", Difference::detail));

    @Mixin
    PeriodOptions days = new PeriodOptions();

    @Override
    public Integer call() {
        AuditReport report = new Auditor(
                        client(), days.period(this), () -> Sleeper.REAL.sleep(PAUSE), new ProgressNotes(this))
                .run();
        print(report, () -> {
            say("Checked "
                    + report.checked().entrySet().stream()
                            .map(kind -> kind.getKey() + ": " + Format.number(kind.getValue()))
                            .collect(Collectors.joining(", "))
                    + ". In flight: " + Format.number(report.inFlight()) + ".");
            report.notes().forEach(this::say);
            String cutShort =
                    report.differenceCount() > report.differences().size() ? ", of which these are the first." : ".";
            say(
                    report.differenceCount() == 0
                            ? "No differences."
                            : "Differences: " + Format.number(report.differenceCount()) + cutShort);
            section(report.differences(), COLUMNS);
        });
        return report.differenceCount() == 0 ? Exit.OK : Exit.DIFFERENCE;
    }
}
