package dev.hanbeon.emulator;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.stack.cloud.Lambda;
import java.util.Optional;

/** Runs a function on a Lambda event, as the Lambda service would. */
interface Invoker {
    /** Empty if the invocation failed. */
    Optional<JsonNode> invoke(Lambda lambda, JsonNode event);
}
