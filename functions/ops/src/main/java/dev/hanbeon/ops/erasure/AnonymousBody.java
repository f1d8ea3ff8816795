package dev.hanbeon.ops.erasure;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.events.ErasureEvent;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.ops.ledger.LetterFailure;
import dev.hanbeon.platform.erasure.Redaction;
import org.jspecify.annotations.Nullable;

/**
 * A message without its buyer. It is still the same event, so it can be replayed.
 *
 * @param redaction for text that quotes the message; absent if the message names no buyer
 */
public record AnonymousBody(String text, @Nullable Redaction redaction) {

    public static AnonymousBody unchanged(String body) {
        return new AnonymousBody(body, null);
    }

    /** For the body of a letter whose order is known, which is therefore JSON. */
    public static AnonymousBody of(String body, String anonymousId) {
        JsonNode message = Json.tree(body);
        if (!(message.at("/detail/data") instanceof ObjectNode data) || !data.has("buyerId")) {
            return unchanged(body);
        }
        String buyerId = data.path("buyerId").asText();
        data.put("buyerId", anonymousId).remove("metadata");
        data.findParents("metadata").forEach(line -> ((ObjectNode) line).remove("metadata"));
        return new AnonymousBody(Json.write(message), buyerId.isEmpty() ? null : new Redaction(buyerId, anonymousId));
    }

    /** An erasure's own question is never stored with the buyer. Order asks again, so nothing depends on its replay. */
    public static AnonymousBody ofErasure(String body) {
        JsonNode message = Json.tree(body);
        if (!(message.at("/detail/data") instanceof ObjectNode data)
                || data.path("buyerId").asText().isEmpty()) {
            return unchanged(body);
        }
        String anonymousId = ErasureEvent.anonymousIdOf(data.path("erasureId").asText());
        Redaction redaction = new Redaction(data.remove("buyerId").asText(), anonymousId);
        return new AnonymousBody(Json.write(message), redaction);
    }

    public LetterFailure in(LetterFailure failure) {
        return redaction == null || failure.error() == null
                ? failure
                : new LetterFailure(failure.cause(), failure.attempts(), redaction.in(failure.error()), failure.at());
    }
}
