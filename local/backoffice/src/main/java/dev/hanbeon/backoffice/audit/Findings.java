package dev.hanbeon.backoffice.audit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What an audit has found so far. It counts every difference, and keeps the first ones. */
public final class Findings {
    public static final int MAX_KEPT = 1_000;

    /** @param subject the order, SKU, coupon or member at fault */
    public record Difference(String promise, String rule, String subject, String detail) {}

    /**
     * @param checked how many of each kind of thing
     * @param inFlight how many of them could not be judged, because they were changing
     * @param notes what was left unchecked, and why
     */
    public record Report(
            Map<String, Long> checked,
            long inFlight,
            long differenceCount,
            List<Difference> differences,
            List<String> notes) {}

    private final Map<String, Long> checked = new LinkedHashMap<>();
    private final List<Difference> kept = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private long inFlight;
    private long differenceCount;

    public void checked(String kind, long count) {
        checked.merge(kind, count, Long::sum);
    }

    public void inFlight() {
        inFlight++;
    }

    public void note(String note) {
        notes.add(note);
    }

    public void add(Difference difference) {
        if (differenceCount++ < MAX_KEPT) {
            kept.add(difference);
        }
    }

    Report report() {
        return new Report(checked, inFlight, differenceCount, kept, notes);
    }
}
