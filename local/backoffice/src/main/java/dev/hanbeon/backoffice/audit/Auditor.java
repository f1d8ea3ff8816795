package dev.hanbeon.backoffice.audit;

import dev.hanbeon.backoffice.facts.Period;
import dev.hanbeon.client.HanbeonClient;
import java.util.function.Consumer;

/** Checks the promises against what the services say. It only reads. */
public final class Auditor {
    /**
     * @param pause lets work in flight land, before something is read again
     * @param progress is told often how far the work has got
     */
    public record Scope(HanbeonClient client, Period period, Runnable pause, Consumer<String> progress) {}

    private Auditor() {}

    public static AuditReport run(Scope scope) {
        AuditFindings findings = new AuditFindings();
        CheckoutCheck.run(scope, findings);
        WalletCheck.run(scope, findings);
        return findings.report();
    }
}
