package dev.hanbeon.stack.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.rows.Outbox;
import dev.hanbeon.services.Services;
import dev.hanbeon.stack.testing.TestStack;

/** P6: in the end nothing is due, queued or given up on. */
final class Rest {
    private Rest() {}

    static void assertReached(TestStack stack) {
        for (Service service : Services.CHECKOUT) {
            assertThat(stack.cloud().table(service.name()).rows())
                    .as("rows of %s that are still due or unsent", service.name())
                    .noneMatch(row -> row.due() != null || row.type().equals(Outbox.TYPE));
        }
        assertThat(stack.cloud().backlog()).isZero();
        assertThat(stack.cloud().deadLetters()).isEmpty();
    }
}
