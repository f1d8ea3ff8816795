package dev.hanbeon.contracts.api.wallet;

/**
 * {@code owedAtEnd = owedAtStart + granted - spent + returned - expired - takenBack}.
 *
 * @param takenBack by the stores' refunds, less those that a store reversed
 */
public record PointsFiguresView(
        long owedAtStart, long granted, long spent, long returned, long expired, long takenBack, long owedAtEnd) {}
