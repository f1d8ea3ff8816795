package dev.hanbeon.contracts.api.wallet;

import com.fasterxml.jackson.annotation.JsonProperty;

public enum StorePlatform {
    @JsonProperty("google")
    GOOGLE,
    @JsonProperty("apple")
    APPLE,
    UNRECOGNIZED
}
