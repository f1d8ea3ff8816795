package dev.hanbeon.payment.lifecycle;

/** A charge on a failed attempt, or in another currency. It pays for nothing, and has one refund of its own. */
public final class Orphan {
    private static final String PREFIX = "orphan-";

    private Orphan() {}

    public static String refundId(int attempt) {
        return PREFIX + attempt;
    }

    static boolean isRefundId(String refundId) {
        return refundId.startsWith(PREFIX);
    }
}
