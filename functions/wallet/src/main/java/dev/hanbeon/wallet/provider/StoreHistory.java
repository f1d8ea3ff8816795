package dev.hanbeon.wallet.provider;

import dev.hanbeon.platform.store.Page;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A store's record of what happened to one app's purchases. */
public interface StoreHistory {
    /** One page of a window, which stays the same from page to page. It may run past {@code to}. Throws {@link StoreFailure}. */
    Page<Hint> read(Instant from, Instant to, @Nullable String pageToken);
}
