package dev.hanbeon.backoffice.audit;

import dev.hanbeon.backoffice.audit.AuditReport.Difference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What an audit has found so far. It counts every difference, and keeps the first ones. */
final class AuditFindings {
    private static final int MAX_KEPT = 1_000;

    private final Map<String, Long> checked = new LinkedHashMap<>();
    private final List<Difference> kept = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private long inFlight;
    private long differenceCount;

    void checked(String kind, long count) {
        checked.merge(kind, count, Long::sum);
    }

    void inFlight() {
        inFlight++;
    }

    void note(String note) {
        notes.add(note);
    }

    void add(Difference difference) {
        if (differenceCount++ < MAX_KEPT) {
            kept.add(difference);
        }
    }

    AuditReport report() {
        return new AuditReport(checked, inFlight, differenceCount, kept, notes);
    }
}
