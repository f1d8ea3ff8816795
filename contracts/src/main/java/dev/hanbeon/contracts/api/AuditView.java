package dev.hanbeon.contracts.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Who made an {@code /admin} write. */
public record AuditView(
        String principal, @Nullable String actor, @Nullable String reason, Instant at) {}
