package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.stack.scenarios.Shop;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** What the commands say when Toss and the shop disagree about a charge. */
class MoneyCommandsTest extends DeskTest {
    private static final String EVIDENCE = " --evidence seen --observed-at now --reason why";

    @Test
    void aDayKeepsDollarsOutOfItsTotalsAndSaysWhetherItWasCompared() {
        stack.advance(Duration.ofMinutes(1));
        desk.paidOrder(1);
        shop.confirm(authenticate("USD", 1_200_000, 0)).expect(402);
        stack.advance(Duration.ofMinutes(1));

        assertThat(desk.text("day today"))
                .containsPattern("orphan of 12000(.00)? USD")
                .contains("not yet compared");
        assertThat(desk.json("day today").at("/totals/charges").asLong()).isEqualTo(1);
        assertThat(desk.json("day today").at("/totals/charged").asLong()).isEqualTo(12_000);
        nextDay();
        assertThat(desk.text("day yesterday")).contains("matches Toss's list");
    }

    @Test
    void anotherTaxFreeAmountShowsInTheDayAndItsComparison() {
        stack.advance(Duration.ofMinutes(1));
        shop.confirm(authenticate("KRW", 12_000, 7_000)).expect(200);
        nextDay();

        assertThat(desk.text("day yesterday")).contains("the order has 0원 tax-free", "differs from Toss's list");
        assertThat(desk.run("comparisons show yesterday").expect(3).out())
                .containsPattern("TAX_FREE_DIFFERS +CHARGE +OPEN .* 7,000원 +0원");
    }

    @Test
    void aDisputedChargeHoldsItsOrderUntilTheRecheckIsDismissed() {
        String orderId = shop.order(1, false);
        Shop.Authenticated attempt = shop.authenticate(orderId, Card.GOOD);
        stack.toss()
                .script(TossFault.before(Operation.CONFIRM, Symptom.html(502)).always());
        stack.toss()
                .script(TossFault.before(Operation.LOOKUP, Symptom.html(502)).always());
        shop.confirm(attempt).expect(409);
        stack.advance(Duration.ofMinutes(20));
        assertThat(desk.text("approvals lookup " + attempt.tossOrderId())).contains("Toss gave no answer (HTTP_502)");
        desk.text("approvals close " + attempt.tossOrderId() + " --outcome succeeded --transaction-key T1"
                + " --transaction-amount 12,000 --transaction-at now --yes" + EVIDENCE);
        stack.toss().clearFaults();
        stack.advance(Duration.ofMinutes(3));

        assertThat(desk.text("rechecks list")).containsPattern("12,000원 +CONTRADICTED +yes");
        desk.run("orders prepare " + orderId).expect(1);
        String dismiss = "rechecks dismiss " + attempt.tossOrderId() + EVIDENCE;
        assertThat(desk.run(dismiss).expect(5).err()).contains("12,000원", "can then be shipped");
        desk.text(dismiss + " --yes");
        stack.advance(Duration.ofMinutes(1));
        assertThat(desk.text("orders prepare " + orderId)).contains("PREPARING");
    }

    private Shop.Authenticated authenticate(String currency, long amount, long taxFree) {
        Shop.Authenticated usual = shop.authenticate(shop.order(1, false), Card.GOOD);
        String key = stack.toss().authenticate(usual.tossOrderId(), "Tea", currency, amount, taxFree, Card.GOOD);
        return new Shop.Authenticated(usual.tossOrderId(), key, usual.amount());
    }

    private void nextDay() {
        stack.clock().advance(Duration.ofDays(1));
        stack.advance(Duration.ofMinutes(2));
    }
}
