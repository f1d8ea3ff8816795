package dev.hanbeon.contracts.api.wallet;

import java.time.Instant;

public record WalletView(String buyerId, long balance, long entries, String storeAccountToken, Instant createdAt) {}
