package dev.hanbeon.config;

import org.jspecify.annotations.Nullable;

/** A mistake in the config file. Its message is for the user, and names the key. */
public final class ConfigException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    ConfigException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
