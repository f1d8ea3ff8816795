package dev.hanbeon.notification;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.OrderDelivered;
import dev.hanbeon.testkit.ServiceHarness;
import java.util.List;
import org.junit.jupiter.api.Test;

class FeedErasureTest {

    private static final String KIM = "kim@example.com";

    private final ServiceHarness harness = new ServiceHarness(NotificationService.DECLARATION);

    @Test
    void newsThatIsCommittedJustAfterTheErasureHasListedItsOrderIsErasedToo() {
        harness.store()
                .beforeNextCommit(() -> harness.deliver(
                        new ErasureRequested("e1", 1, List.of("notification"), false, List.of("o1"), null)));

        harness.deliver(new OrderDelivered(
                "o1", 3, KIM, null, "녹차", 1000, harness.clock().instant(), null, null));

        assertThat(harness.rows().toString()).doesNotContain(KIM);
        assertThat(harness.operator()
                        .get("/admin/notifications?buyerId=erased-e1")
                        .json()
                        .findValuesAsText("type"))
                .containsExactly("ORDER_DELIVERED");
    }
}
