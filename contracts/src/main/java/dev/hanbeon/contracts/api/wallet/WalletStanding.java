package dev.hanbeon.contracts.api.wallet;

/** {@code NEGATIVE} is a balance below 0. */
public enum WalletStanding {
    GOOD,
    NEGATIVE
}
