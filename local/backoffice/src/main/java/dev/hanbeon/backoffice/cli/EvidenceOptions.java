package dev.hanbeon.backoffice.cli;

import dev.hanbeon.contracts.api.payment.OperatorEvidence;
import java.time.InstantSource;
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

    OperatorEvidence at(InstantSource clock) {
        return new OperatorEvidence(description, observedAt.at(clock));
    }
}
