package dev.hanbeon.backoffice.console.pages;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.Visit;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * A kind of row that needs a person, as the runbook's alarms see it.
 *
 * @param name its messages start with {@code need.NAME}
 * @param list where the API keeps such rows
 * @param since the member that says when it began
 * @param urgent whether a row needs a person at once; any other does once it is {@link #OVERDUE}
 * @param link the page of one row, by the member {@code id}
 * @param all the page that lists them
 */
record Need(
        String name,
        String list,
        String since,
        Predicate<JsonNode> urgent,
        String link,
        String id,
        String all,
        BiFunction<Visit, JsonNode, List<Link>> buttons) {
    /** When the age alarms ring, with the default settings. */
    static final Duration OVERDUE = Duration.ofMinutes(35);

    static final Need COMPARISON = new Need(
            "comparison",
            "/admin/comparisons",
            "since",
            day -> day.at("/differences/open").asLong() > 0,
            "/console/comparisons/{}",
            "date",
            "/console/comparisons",
            Need::noButtons);
    static final Need PURCHASE = new Need(
            "purchase",
            "/admin/wallet/purchases",
            "handling/since",
            row -> true,
            "/console/wallets/purchases/{}",
            "purchaseId",
            "/console/wallets/purchases",
            Buttons::purchase);

    /** Rows that can be acted on. */
    static final List<Need> CAUSES = List.of(
            inLedger("failedRefund", "refunds?status=FAILED", "since", row -> true, Buttons::refund),
            inLedger("openRefund", "refunds?status=UNRESOLVED", "since", Need::isGivenUp, Buttons::refund),
            inLedger("openRefund", "refunds?status=REQUESTED", "since", row -> false, Buttons::refund),
            inLedger("openRefund", "refunds?status=CLAIMED", "since", row -> false, Buttons::refund),
            inLedger("approval", "approvals", "since", Need::isGivenUp, Buttons::approval),
            inLedger("contradiction", "rechecks?status=CONTRADICTED", "since", row -> true, Buttons::recheck),
            inLedger("recheck", "rechecks?status=WAITING", "since", row -> false, Buttons::recheck),
            new Need(
                    "deadLetter",
                    "/admin/dead-letters?status=OPEN",
                    "createdAt",
                    row -> true,
                    "/console/dead-letters/{}",
                    "id",
                    "/console/dead-letters?status=OPEN",
                    Buttons::deadLetter),
            COMPARISON,
            PURCHASE);

    /** Rows that wait for a refund or a message, and are worth showing only if no cause is shown for their order. */
    static final List<Need> SYMPTOMS = List.of(
            inLedger("partialRefund", "partial-refunds", "createdAt", row -> false, Need::noButtons),
            inLedger("compensation", "compensations", "detectedAt", row -> false, Need::noButtons),
            inLedger("detection", "detections", "detectedAt", row -> false, Need::noButtons));

    Instant began(JsonNode row) {
        return Instant.parse(row.at("/" + since).asText());
    }

    boolean appliesTo(JsonNode row, Instant now) {
        boolean finished = row.has("finishedAt") && !row.path("status").asText().equals("INCOMPLETE");
        return urgent.test(row) || (!finished && began(row).plus(OVERDUE).isBefore(now));
    }

    private static boolean isGivenUp(JsonNode row) {
        return row.path("needsOperator").asBoolean();
    }

    private static List<Link> noButtons(Visit visit, JsonNode row) {
        return List.of();
    }

    private static Need inLedger(
            String name,
            String list,
            String since,
            Predicate<JsonNode> urgent,
            BiFunction<Visit, JsonNode, List<Link>> buttons) {
        return new Need(
                name,
                "/admin/" + list,
                since,
                urgent,
                "/console/orders/{}",
                "orderId",
                "/console/ledgers/" + list,
                buttons);
    }
}
