package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Who makes a write and why, which the service records beside the IAM principal. */
abstract class Signature {
    @Option(
            names = "--actor",
            paramLabel = "NAME",
            description = "Who does this. Default: your user name on this machine.")
    String actor = System.getProperty("user.name", "");

    abstract @Nullable String reason();

    /** The start of a request's body. */
    final ObjectNode body() {
        return Json.object().put("actor", actor).put("reason", reason()).removeNulls();
    }

    static final class WithReason extends Signature {
        @Option(names = "--reason", paramLabel = "TEXT", required = true, description = "Why, for the record.")
        String reason = "";

        @Override
        String reason() {
            return reason;
        }
    }

    static final class ReasonOptional extends Signature {
        @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for the record.")
        @Nullable
        String reason;

        @Override
        @Nullable
        String reason() {
            return reason;
        }

        /** For a route that wants a reason even when the action speaks for itself. */
        ObjectNode bodyOr(String usualReason) {
            return body().put("reason", Objects.toString(reason, usualReason));
        }
    }
}
