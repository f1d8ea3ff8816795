package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ErasureCommandsTest extends DeskTest {

    @Test
    void anErasureNeedsConsentNamesWhatIsUnderWayAndLeavesTheAuditClean() {
        String orderId = shop.order(1, true);
        shop.pay(orderId);
        String buyerId = shop.look(orderId).text("buyerId");
        String start = "erasures start " + buyerId + " --reason asked";

        assertThat(desk.run(start + " --yes").expect(1).err()).contains("ERASURE_REFUSED", "UNSHIPPED", orderId);
        Stream.of("prepare", "ship", "deliver")
                .forEach(step -> shop.operator
                        .post("/admin/orders/" + orderId + "/" + step, "{}")
                        .expect(200));
        assertThat(desk.run(start).expect(5).err()).contains("for good");
        assertThat(desk.run("erasures start nobody --reason asked").expect(5).err())
                .contains("No order has this buyer");
        String erasureId = desk.json(start + " --yes").path("erasureId").asText();
        stack.advance(Duration.ofMinutes(7));

        assertThat(desk.text("erasures show " + erasureId)).contains("DONE").doesNotContain(buyerId);
        assertThat(desk.text("erasures list --status done")).contains(erasureId);
        assertThat(desk.text("explain " + orderId))
                .contains("erased-" + erasureId)
                .doesNotContain(buyerId);
        desk.run("audit").expect(0);
    }
}
