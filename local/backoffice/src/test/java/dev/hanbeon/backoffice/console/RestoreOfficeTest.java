package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.backoffice.cli.Desk;
import dev.hanbeon.platform.store.Row;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What an operator sees and does after a restore that has lost two paid orders. */
class RestoreOfficeTest extends OfficeTest {
    private final Desk desk;
    private final String kept;
    private final String first;
    private final String second;

    RestoreOfficeTest() {
        desk = office.desk;
        kept = office.paidOrder(3);
        Map<String, List<Row>> before = stack.backUp("order", "inventory", "payment");
        first = office.paidOrder(1);
        second = office.paidOrder(2);
        stack.restore(before, stack.clock().instant());
    }

    @Test
    void theConsoleShowsTheHoldAndThenTheChargesToSettle() {
        assertThat(visitor.open("/console").text(".notice"))
                .contains("held until the books have been compared", "begins at");
        stack.advance(Duration.ofMinutes(30));

        Visitor.Seen overview = visitor.open("/console");
        assertThat(overview.text())
                .contains("Charge without an order", first, "₩12,000", second, "₩24,000")
                .doesNotContain("held until");
        visitor.open("/console/ledgers/lost-charges").press("Keep").sendAndSucceed("reason", "It has shipped");
        visitor.open("/console/ledgers/lost-charges").press("Refund").sendAndSucceed("reason", "It has not");

        assertThat(stack.toss().books().totals().refunds()).isEqualTo(1);
        assertThat(visitor.open("/console/ledgers/lost-charges?status=SETTLED").text("tbody"))
                .contains("Kept", "Nothing left");
        stack.advance(Duration.ofMinutes(40));
        assertThat(visitor.open("/console").text()).contains("Nothing needs a person");
    }

    @Test
    void theConsoleEndsTheHoldEarly() {
        visitor.open("/console").press("End the hold").sendAndSucceed("reason", "The stores are down");

        assertThat(desk.text("payments status")).contains("accepted");
        assertThat(desk.text("books show")).contains("WAITING");
    }

    @Test
    void theConsoleStopsARefundThatIsHeld() {
        shop.cancel(kept);
        stack.settle();

        Visitor.Seen page = office.order(kept);
        assertThat(page.text()).contains("is held back since the restore");
        page.press("Close by hand")
                .sendAndSucceed("outcome", "FAILED", "evidence", "Paid", "observedAt", office.now(), "reason", "Lost");
        stack.advance(Duration.ofMinutes(30));

        assertThat(desk.text("refunds list")).contains(kept, "FAILED");
        assertThat(shop.refundsAtToss()).isEmpty();
    }

    @Test
    void theCommandsDoTheSame() {
        assertThat(desk.findings("books show")).contains("WAITING", "old tables");
        assertThat(desk.findings("payments resume --json")).contains("HELD_AFTER_RESTORE", "old tables");
        assertThat(desk.text("payments status")).contains("books show");
        stack.advance(Duration.ofMinutes(30));

        assertThat(desk.text("lost-charges list")).contains(first + "_1", "12,000", second + "_1");
        assertThat(desk.findings("audit")).contains("lost-charge", first);
        assertThat(desk.findings("lost-charges refund " + first + "_1 --reason why --json"))
                .contains("NOT_CONFIRMED", "12,000");
        assertThat(desk.text("lost-charges refund " + first + "_1 --reason why --yes"))
                .contains("RETURNED");
        assertThat(desk.text("lost-charges keep " + second + "_1 --reason why --yes"))
                .contains("KEPT");

        assertThat(shop.refundsAtToss()).containsExactly(12_000L);
        assertThat(desk.text("lost-charges list")).contains("None.");
        desk.text("audit");
    }
}
