package dev.hanbeon.client;

import static dev.hanbeon.client.ApiConnection.path;
import static dev.hanbeon.client.ApiConnection.read;
import static dev.hanbeon.client.ApiConnection.written;

import dev.hanbeon.contracts.api.ops.BulkDiscardRequest;
import dev.hanbeon.contracts.api.ops.BulkOutcomeView;
import dev.hanbeon.contracts.api.ops.BulkReplayRequest;
import dev.hanbeon.contracts.api.ops.DeadLetterStatus;
import dev.hanbeon.contracts.api.ops.DeadLetterView;
import dev.hanbeon.contracts.api.ops.DiscardRequest;
import dev.hanbeon.contracts.api.ops.ReplayRequest;
import org.jspecify.annotations.Nullable;

/** Messages that a consumer gave up on. */
public record DeadLettersApi(ApiConnection api) {
    public PagedList<DeadLetterView> list(@Nullable DeadLetterStatus status, @Nullable String orderId) {
        return new PagedList<>(api, "/admin/dead-letters", DeadLetterView.class)
                .where("status", status)
                .where("orderId", orderId);
    }

    public DeadLetterView get(String id) {
        return read(api.get(path("/admin/dead-letters/{}", id)), DeadLetterView.class);
    }

    public DeadLetterView replay(String id, ReplayRequest request, String idempotencyKey) {
        return written(
                api.post(path("/admin/dead-letters/{}/replay", id), request, idempotencyKey), DeadLetterView.class);
    }

    public DeadLetterView discard(String id, DiscardRequest request, String idempotencyKey) {
        return written(
                api.post(path("/admin/dead-letters/{}/discard", id), request, idempotencyKey), DeadLetterView.class);
    }

    public BulkOutcomeView replayAll(BulkReplayRequest request, String idempotencyKey) {
        return written(api.post("/admin/dead-letters/replay", request, idempotencyKey), BulkOutcomeView.class);
    }

    public BulkOutcomeView discardAll(BulkDiscardRequest request, String idempotencyKey) {
        return written(api.post("/admin/dead-letters/discard", request, idempotencyKey), BulkOutcomeView.class);
    }
}
