package dev.hanbeon.wallet.points;

/** A change to a member's balance that has been decided. {@link Wallet#post} makes an entry of it. */
public record Posting(
        String buyerId, PointsEntry.Type type, long points, String businessKey, PointsEntry.Source source) {}
