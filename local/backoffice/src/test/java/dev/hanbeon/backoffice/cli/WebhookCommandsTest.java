package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.stack.testing.StandInEndpoint;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WebhookCommandsTest {

    private final StandInEndpoint endpoint = new StandInEndpoint();
    private final Desk desk = new Desk(endpoint.stack);

    @AfterEach
    void close() {
        desk.close();
    }

    @Test
    void aRefusedWebhookIsListedExplainedAndResent() {
        endpoint.answer = new Transport.Reply(500, "Out of \u001b[31mdisk");
        String orderId = desk.paidOrder(1);
        desk.stack.advance(Duration.ofMinutes(5));
        String id = desk.json("webhooks list --status pending --from today --order " + orderId)
                .at("/items/0/deliveryId")
                .asText();

        assertThat(desk.text("webhooks show " + id)).contains("REFUSED", "500", "Out of [31mdisk", "\"order.paid\"");
        assertThat(desk.text("explain " + orderId))
                .contains(
                        "Webhook order.paid to erp, try 1: refused with 500",
                        "Waits for the endpoint erp to accept order.paid until");
        assertThat(desk.text("webhooks endpoints"))
                .contains("https://erp.invalid/in")
                .doesNotContain("hush");

        endpoint.answer = new Transport.Reply(200, "");
        desk.text("webhooks resend " + id + " --actor kim");
        desk.stack.settle();
        assertThat(desk.text("explain " + orderId))
                .contains("resent", "kim", "accepted with 200")
                .doesNotContain("Waits for the endpoint");
    }

    @Test
    void aPeriodIsResentOrDismissedOnlyWithConsent() {
        desk.paidOrder(1);
        desk.paidOrder(1);
        desk.stack.advance(Duration.ofMinutes(1));

        desk.run("webhooks resend --from yesterday").expect(Exit.NOT_CONFIRMED);
        assertThat(desk.json("webhooks resend --from yesterday --to yesterday --yes")
                        .path("changed")
                        .asInt())
                .isZero();
        assertThat(desk.json("webhooks resend --from yesterday --failed --yes")
                        .path("changed")
                        .asInt())
                .isZero();
        assertThat(desk.json("webhooks resend --from yesterday --endpoint erp --yes")
                        .path("changed")
                        .asInt())
                .isEqualTo(2);
        assertThat(desk.json("webhooks dismiss --from 2020-01-01T00:00 --reason gone --yes")
                        .path("changed")
                        .asInt())
                .isEqualTo(2);
        assertThat(desk.run("webhooks resend").err()).contains("Give either an id");
        assertThat(desk.run("webhooks resend --from soon").err()).contains("'soon' is not a day");
    }

    @ParameterizedTest
    @CsvSource({"204, 0", "302, 1"})
    void aTestSucceedsOnlyOnA2xx(int status, int exit) {
        endpoint.answer = new Transport.Reply(status, "");
        desk.refused = request -> {
            desk.stack.settle();
            return false;
        };

        assertThat(desk.run("webhooks test erp").expect(exit).out()).contains("webhook.test", Integer.toString(status));
    }
}
