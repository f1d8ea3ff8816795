package dev.hanbeon.showcase.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.inventory.AdjustmentRequest;
import dev.hanbeon.contracts.api.wallet.PointsRequest;
import dev.hanbeon.simulators.http.ProviderRequest;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.simulators.toss.TossSimulator;
import dev.hanbeon.stack.RunningStack;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DemoTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private Demo demo;
    private TossSimulator toss;

    @BeforeEach
    void start() throws IOException {
        demo = new Demo(new PrintWriter(out, true), new PrintWriter(err, true));
        toss = demo.stack().toss().orElseThrow();
    }

    @AfterEach
    void stop() {
        demo.close();
    }

    private List<String> differences() {
        return out.toString().lines().filter(line -> line.endsWith("DIFFERS")).toList();
    }

    @Test
    void theTimelinesEndWithBooksThatAgreeUntilMoneyStockOrPointsMoveBehindOurBack() {
        assertThat(demo.play()).as(out.toString()).isZero();
        assertThat(out.toString().lines().filter(line -> line.matches("\\d+\\. .*")))
                .hasSize(11);
        assertThat(out.toString())
                .contains(
                        "409 IDEMPOTENT_REQUEST_PROCESSING",
                        "17,000 won and 5,000 points came back",
                        "refund NEEDS_ACCOUNT",
                        "a balance of 200",
                        "The books agree")
                .doesNotContain("110123456789");
        assertThat(err.toString()).isEmpty();
        assertThat(toss.books().totals().charges()).isEqualTo(8);
        assertThat(toss.books().totals().refunds()).isEqualTo(5);

        SimulatedPayment first = toss.books().payments().get(0);
        toss.consoleCancel(first.paymentKey(), 1000);
        HanbeonClient admin = HanbeonClient.local(demo.stack().url());
        admin.stock().adjust("tea", new AdjustmentRequest(-1, null, null), "behind-our-back");
        admin.wallets().spend("buyer", new PointsRequest(1, "Lost", "test", null, null), "behind-our-back");

        assertThat(demo.compareBooks()).isOne();
        assertThat(differences())
                .satisfiesExactly(
                        order -> assertThat(order).contains("PAID", "1,000"),
                        stock -> assertThat(stock).contains("Stock"),
                        points -> assertThat(points).contains("Points", "7,999"));
    }

    @Test
    void aChargeAtTossThatWeDoNotKnowFailsTheDemo() {
        String key = toss.authenticate("stranger-1", "Tea", 5000, 0, Card.GOOD);
        toss.handle(new ProviderRequest(
                "POST",
                "/v1/payments/confirm",
                Map.of(
                        "Authorization",
                        ProviderRequest.basicAuth(RunningStack.DUMMY_SECRET),
                        "Content-Type",
                        "application/json"),
                "{\"paymentKey\":\"" + key + "\",\"orderId\":\"stranger-1\",\"amount\":5000}"));

        assertThat(demo.play()).isOne();
        assertThat(differences()).singleElement().asString().contains("stranger-1", "5,000");
    }

    @Test
    void aTimelineThatEndsOtherwiseFailsTheDemo() {
        toss.script(TossFault.before(Operation.CONFIRM, Symptom.error(403, "REJECT_CARD_PAYMENT")));

        assertThat(demo.play()).isOne();
        assertThat(out.toString()).contains("FAILED", "answers 200, not 402").doesNotContain("The books agree");
    }
}
