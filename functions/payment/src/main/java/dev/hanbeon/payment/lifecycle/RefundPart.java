package dev.hanbeon.payment.lifecycle;

/** A sum that goes back to the buyer, and how much of it is free of tax. */
public record RefundPart(long amount, long taxFreeAmount) {
    public static final RefundPart NONE = new RefundPart(0, 0);
}
