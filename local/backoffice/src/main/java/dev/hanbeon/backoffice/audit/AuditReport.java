package dev.hanbeon.backoffice.audit;

import java.util.List;
import java.util.Map;

/**
 * What an audit found.
 *
 * @param checked how many of each kind of thing
 * @param inFlight how many of them could not be judged, because they were changing
 * @param differences only the first ones, if there are very many
 * @param notes what was left unchecked, and why
 */
public record AuditReport(
        Map<String, Long> checked,
        long inFlight,
        long differenceCount,
        List<Difference> differences,
        List<String> notes) {
    /** @param subject the order, SKU, coupon or member at fault */
    public record Difference(String promise, String rule, String subject, String detail) {}
}
