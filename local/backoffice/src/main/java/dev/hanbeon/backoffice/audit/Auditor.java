package dev.hanbeon.backoffice.audit;

import dev.hanbeon.backoffice.facts.Period;
import dev.hanbeon.client.ApiConnection;
import java.util.List;
import java.util.function.Consumer;

/** Checks the promises against what the services say. It only reads. */
public final class Auditor {
    /** The checks of one part of the product. */
    public interface Check {
        void run(Scope scope, Findings findings);
    }

    /**
     * @param pause lets work in flight land, before something is read again
     * @param progress is told often how far the work has got
     */
    public record Scope(ApiConnection admin, Period period, Runnable pause, Consumer<String> progress) {}

    public static final List<Check> CHECKS = List.of(CheckoutCheck::run, WalletCheck::run);

    private Auditor() {}

    public static Findings.Report run(Scope scope) {
        Findings findings = new Findings();
        CHECKS.forEach(check -> check.run(scope, findings));
        return findings.report();
    }
}
