package dev.hanbeon.backoffice.console.view;

import com.fasterxml.jackson.databind.JsonNode;

/** A status in its reader's language, coloured by how much it should worry them. */
public final class Badge {
    private Badge() {}

    public static Cell of(Visit visit, String status) {
        return Cell.of(visit.code(status)).styled("badge " + toneOf(status));
    }

    /** A ledger's row that Toss is no longer asked about is more than merely unresolved. */
    public static Cell ofRow(Visit visit, JsonNode row) {
        return of(
                visit,
                row.path("needsOperator").asBoolean()
                        ? "NEEDS_OPERATOR"
                        : row.path("status").asText());
    }

    private static String toneOf(String status) {
        return switch (status) {
            case "SUCCEEDED",
                    "PAID",
                    "DELIVERED",
                    "APPROVED",
                    "CONFIRMED",
                    "MATCHED",
                    "RESOLVED",
                    "REPLAYED",
                    "GRANTED",
                    "ENABLED" -> "good";
            case "FAILED", "REFUND_FAILED", "NEEDS_OPERATOR", "MISMATCHED", "CONTRADICTED", "REJECTED", "STALLED" ->
                "bad";
            case "OPEN", "NOT_ON_SALE", "UNRESOLVED", "INCOMPLETE", "OWNERLESS", "UNKNOWN_PRODUCT" -> "warn";
            case "PENDING",
                    "AWAITING_PAYMENT",
                    "PREPARING",
                    "SHIPPED",
                    "APPROVING",
                    "REQUESTED",
                    "CLAIMED",
                    "RESERVED",
                    "WAITING",
                    "SCHEDULED",
                    "REPLAYING",
                    "UNVERIFIED" -> "info";
            default -> "";
        };
    }
}
