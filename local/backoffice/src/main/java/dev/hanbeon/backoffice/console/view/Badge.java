package dev.hanbeon.backoffice.console.view;

/** A status in its reader's language, coloured by how much it should worry them. */
public final class Badge {
    /** Stands for the status of a ledger's row that Toss is no longer asked about. */
    public static final String NEEDS_OPERATOR = "NEEDS_OPERATOR";

    private Badge() {}

    public static Cell of(Visit visit, String status) {
        return Cell.of(visit.code(status)).styled("badge " + toneOf(status));
    }

    private static String toneOf(String status) {
        return switch (status) {
            case "SUCCEEDED",
                    "PAID",
                    "DELIVERED",
                    "APPROVED",
                    "CONFIRMED",
                    "MATCHED",
                    "FINAL",
                    "RESOLVED",
                    "REPLAYED",
                    "GRANTED",
                    "ISSUED",
                    "DONE",
                    "ENABLED" -> "good";
            case "FAILED",
                    "REFUND_FAILED",
                    NEEDS_OPERATOR,
                    "MISMATCHED",
                    "CONTRADICTED",
                    "REJECTED",
                    "REFUSED",
                    "STALLED" -> "bad";
            case "OPEN",
                    "NEEDS_ACCOUNT",
                    "NOT_ON_SALE",
                    "SOLD_OUT",
                    "UNRESOLVED",
                    "INCOMPLETE",
                    "PROVISIONAL",
                    "OWNERLESS",
                    "UNKNOWN_PRODUCT" -> "warn";
            case "PENDING",
                    "AWAITING_PAYMENT",
                    "PREPARING",
                    "SHIPPED",
                    "APPROVING",
                    "WAITING_FOR_DEPOSIT",
                    "DEPOSIT_AWAITED",
                    "DEPOSIT_HELD",
                    "DEPOSIT_CLOSING",
                    "REQUESTED",
                    "CLAIMED",
                    "IN_TRANSIT",
                    "RESERVED",
                    "WORKING",
                    "WAITING",
                    "IN_PROGRESS",
                    "SCHEDULED",
                    "REPLAYING",
                    "UNVERIFIED" -> "info";
            default -> "";
        };
    }
}
