package dev.hanbeon.order.pricing;

import dev.hanbeon.platform.http.Text;

/** What one order may hold. Within these, no sum or share of its amounts can overflow a {@code long}. */
public final class Limits {
    public static final int MAX_LINES = 50;
    public static final int MAX_FEES = 10;
    public static final int MAX_QUANTITY = 10_000;

    /** Partial refunds. Payment's row and Inventory's each keep a list of their ids. */
    public static final int MAX_REFUNDS = 100;

    /** They are in the order's row, where 50 of 50 lines each take about 110 KB of DynamoDB's 400. */
    public static final int MAX_PARCELS = 50;

    /** Bounds every price, fee and discount, and an order's total before its discounts. */
    public static final long MAX_WON = 1_000_000_000;

    /** Toss charges a card no less. */
    public static final long MIN_CHARGE_WON = 100;

    /** Of a product, a line or a fee. */
    public static final Text NAME = Text.line(255);

    private Limits() {}
}
