package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.client.ApiConnection;
import picocli.CommandLine.Option;

/** What an operator saw outside Hanbeon, and when. The time is never assumed: safety depends on it. */
final class EvidenceOptions {
    @Option(names = "--evidence", paramLabel = "TEXT", required = true, description = "What you saw, and where.")
    String description = "";

    @Option(
            names = "--observed-at",
            paramLabel = "TIME",
            required = true,
            converter = Times.MomentReader.class,
            description = "When you saw it: '2026-03-01 14:30' in Korean time, or now.")
    Times.Moment observedAt = Times.Moment.NOW;

    ObjectNode addTo(ObjectNode body, ApiConnection admin) {
        body.putObject("evidence")
                .put("description", description)
                .put("observedAt", observedAt.at(admin::now).toString());
        return body;
    }
}
