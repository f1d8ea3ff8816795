package dev.hanbeon.contracts.json;

import org.jspecify.annotations.Nullable;

/** Text that is not the JSON it should be. Reading it again will not help. */
public final class MalformedJson extends RuntimeException {
    public MalformedJson(@Nullable String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
