package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CashReceiptCommandsTest extends DeskTest {
    @Test
    void theCommandWantsOneHolderAndNamesWhyAReceiptCannotBeIssued() {
        String byCard = desk.paidOrder(1);

        desk.run("cash-receipts issue " + byCard + " --yes").expect(2);
        desk.run("cash-receipts issue " + byCard + " --unnamed --personal 01012345678 --yes")
                .expect(2);
        assertThat(desk.run("cash-receipts issue " + byCard + " --personal 01012345678 --yes")
                        .err())
                .contains("bank transfer or a deposit");
        assertThat(desk.run("cash-receipts show " + byCard).err()).contains("has no cash receipt");
    }

    @Test
    void anAuditReportsAReceiptThatIsOutOfStepUntilItIsCancelled() {
        String orderId = desk.orderWithStuckCashReceipt();
        assertThat(desk.run("audit").expect(Exit.DIFFERENCE).out()).contains("cash-receipt-in-step", orderId);

        assertThat(desk.text("cash-receipts retry " + orderId)).contains("CANCELLED", "SETTLED", "****1234");

        desk.run("audit").expect(Exit.OK);
    }
}
