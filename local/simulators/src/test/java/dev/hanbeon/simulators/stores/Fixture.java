package dev.hanbeon.simulators.stores;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

final class Fixture implements InstantSource {
    static final StoreKeys KEYS = StoreKeys.mint(1);
    static final StoreKeys FORGED_KEYS = KEYS.untrusted();
    static final String APP = "com.example.shop";
    static final String MEMBER = "7e3fb20b-4cdb-47cc-936d-99d65f608138";

    private volatile Instant now = Instant.parse("2026-03-01T09:00:00Z");

    @Override
    public Instant instant() {
        return now;
    }

    synchronized void advance(Duration duration) {
        now = now.plus(duration);
    }
}
