package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.backoffice.cli.Desk;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.stack.testing.StandInEndpoint;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WebhookPagesTest {

    private final StandInEndpoint endpoint = new StandInEndpoint();
    private final Desk desk = new Desk(endpoint.stack);
    private final Visitor visitor = new Visitor(new Console(HanbeonClient.local(desk.url()), desk.stack.clock(), null));

    @AfterEach
    void close() {
        visitor.close();
        desk.close();
    }

    @Test
    void anOverdueWebhookCallsForHelpShowsTheReplyAsTextAndCanBeResent() {
        endpoint.answer = new Transport.Reply(500, "<img src=x>");
        String orderId = desk.shop.order(1, false);
        desk.shop.pay(orderId);
        desk.stack.advance(Duration.ofMinutes(40));

        assertThat(visitor.open("/console").text()).contains("Webhook has not been delivered", "erp Refused (500)");
        Visitor.Seen page = visitor.open("/console/orders/" + orderId).press("order.paid");
        assertThat(page.text()).contains("<img src=x>", "Being tried");
        assertThat(page.html.select("main img")).isEmpty();

        endpoint.answer = new Transport.Reply(200, "");
        page.press("Resend").sendAndSucceed("actor", "kim");
        desk.stack.settle();
        assertThat(visitor.open("/console/webhooks").text())
                .contains("Delivered", "Accepted (200)")
                .doesNotContain("hush");
        visitor.language = "ko";
        Visitor.Seen order = visitor.open("/console/orders/" + orderId);
        assertThat(order.text()).contains("전달됨", "수신됨 (200)");
        assertThat(order.html.select("tr:contains(전달됨)").text())
                .as("the order's own page has no room for its id in each row")
                .doesNotContain(orderId);
    }

    @Test
    void anEndpointIsTestedAndAPeriodIsResentAndDismissed() {
        desk.shop.pay(desk.shop.order(1, false));
        visitor.open("/console/webhooks").press("Send a test").sendAndSucceed("actor", "kim");
        desk.stack.advance(Duration.ofSeconds(5));
        assertThat(endpoint.received).hasSize(2);

        String[] answers = {"createdFrom", "2020-01-01T00:00", "reason", "Restored a backup", "actor", "kim"};
        assertThat(visitor.open("/console/webhooks")
                        .press("Resend a period")
                        .sendAndSucceed(answers)
                        .text())
                .contains("sent again: 1");
        assertThat(visitor.open("/console/webhooks?status=PENDING")
                        .press("Dismiss")
                        .sendAndSucceed("reason", "No need", "actor", "kim")
                        .text())
                .contains("Dismissed", "No need");
        assertThat(visitor.open("/console/webhooks")
                        .press("Dismiss a period")
                        .sendAndSucceed(answers)
                        .text())
                .contains("dismissed: 0");
    }
}
