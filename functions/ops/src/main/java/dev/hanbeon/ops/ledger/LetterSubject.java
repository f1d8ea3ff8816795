package dev.hanbeon.ops.ledger;

import org.jspecify.annotations.Nullable;

/** What a message is about, where its body can be read. */
public record LetterSubject(
        @Nullable String eventType, @Nullable String orderId) {}
