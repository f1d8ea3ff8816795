package dev.hanbeon.contracts.api.wallet;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

public record RecoveryView(
        String history,
        Instant readUntil,
        Instant nextRunAt,
        @Nullable String lastError) {}
