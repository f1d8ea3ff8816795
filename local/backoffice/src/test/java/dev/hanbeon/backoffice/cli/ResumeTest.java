package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ResumeTest extends DeskTest {
    private static final String RESUME = "ledgers resume --rate 20";

    @Test
    void oneCommandEndsAllThatADaysOutageLeftToAnOperator() {
        desk.strandRowsOfEachKind();
        assertThat(desk.run(RESUME).expect(5).err())
                .contains("Approvals: 2. Refunds: 1, of 12,000원. Cash receipts: 1.");
        assertThat(desk.json(RESUME + " --dry-run").findValuesAsText("standing"))
                .containsOnly("HANDED_OVER");
        stack.toss().clearFaults();

        JsonNode report = desk.json(RESUME + " --yes");
        stack.advance(Duration.ofMinutes(5));

        assertThat(report.path("settled").asInt()).isEqualTo(4);
        assertThat(shop.chargesAtToss())
                .as("the confirm that Toss never got is not sent")
                .hasSize(3);
        assertThat(shop.refundsAtToss()).containsExactly(12_000L);
        for (String ledger : List.of("approvals", "refunds", "cash-receipts")) {
            assertThat(desk.text(ledger + " list")).contains("None.");
        }
        assertThat(desk.text(RESUME)).contains("Approvals: 0. Refunds: 0");
    }

    @Test
    void whileTossIsStillDownItStopsAskingAndTheRowsGoOnWaiting() {
        List<String> orders = Stream.generate(() -> desk.paidOrder(1)).limit(25).toList();
        desk.silence(Operation.CANCEL, Operation.LOOKUP);
        orders.forEach(shop::cancel);
        desk.outlastTheLimit();

        JsonNode report = desk.run(RESUME + " --yes --json").expect(1).json();

        assertThat(report.path("unanswered").asInt()).isEqualTo(25);
        assertThat(report.findValuesAsText("standing")).contains("NO_ANSWER", "HANDED_OVER");
        assertThat(desk.json(RESUME + " --dry-run").path("items")).hasSize(25);
    }

    @Test
    void oldRowsOfWhichTossNeverSpeaksBlockNoOthers() {
        List<String> old = Stream.generate(() -> desk.paidOrder(1)).limit(20).toList();
        String recent = desk.paidOrder(2);
        desk.silence(Operation.CANCEL, Operation.LOOKUP);
        old.forEach(shop::cancel);
        stack.advance(Duration.ofMinutes(1));
        shop.cancel(recent);
        desk.outlastTheLimit();
        stack.toss().clearFaults();
        old.forEach(orderId -> stack.toss()
                .script(TossFault.before(Operation.LOOKUP, Symptom.html(502))
                        .forOrders(orderId)
                        .always()));

        desk.run(RESUME + " --yes").expect(1);

        assertThat(shop.refundsAtToss()).containsExactly(24_000L);
    }
}
