package dev.hanbeon.contracts.events;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One question of an erasure. Order repeats it until each of {@code services} has sent {@link ErasureAnswered}.
 *
 * @param round numbers the erasure's questions
 * @param checkOnly whether to say what is under way, and erase nothing yet
 * @param buyerId only for the wallet, which has no order to go by
 */
public record ErasureRequested(
        String erasureId,
        long round,
        List<String> services,
        boolean checkOnly,
        List<String> orderIds,
        @Nullable String buyerId)
        implements ErasureEvent {

    public String anonymousId() {
        return ErasureEvent.anonymousIdOf(erasureId);
    }
}
