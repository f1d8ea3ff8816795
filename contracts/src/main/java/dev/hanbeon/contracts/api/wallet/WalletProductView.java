package dev.hanbeon.contracts.api.wallet;

import dev.hanbeon.contracts.api.AuditView;

public record WalletProductView(long version, String productId, long points, AuditView audit) {}
