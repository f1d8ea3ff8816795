package dev.hanbeon.wallet.provider;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

public enum Platform {
    GOOGLE,
    APPLE;

    /** As requests, replies and keys write it. */
    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
