package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.simulators.toss.SimulatedCashReceipt;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class CashReceiptOfficeTest extends OfficeTest {
    @Test
    void anOperatorIssuesOneInTheConsoleAndItsNumberIsNeverShownAgain() {
        String orderId = office.desk.orderPaidByTransfer();
        Visitor.Seen form = office.order(orderId).press("Issue cash receipt");

        Visitor.Seen mistyped = form.send("receiptType", "BUSINESS", "identityNumber", "123-45-67890");
        assertThat(mistyped.text()).contains("Made out to");
        assertThat(office.stack.toss().books().cashReceipts()).isEmpty();
        mistyped.sendAndSucceed("receiptType", "BUSINESS", "identityNumber", "123-45-67891");

        assertThat(office.order(orderId).text())
                .contains("Proof of spending", "****7891")
                .doesNotContain("Issue cash receipt", "1234567891");
        assertThat(office.visitor
                        .open("/console/orders/" + orderId + "?lang=ko")
                        .text())
                .contains("지출증빙", "현금영수증 신청");
        assertThat(office.desk.text("cash-receipts show " + orderId)).contains("ISSUED", "BUSINESS", "****7891");
        assertThat(office.desk.text("explain " + orderId))
                .contains("it now stands at 12,000원")
                .doesNotContain("****");
    }

    @Test
    void oneThatWaitsIsNamedEverywhereUntilItIsRetriedOrRecorded() {
        String retried = office.desk.orderWithStuckCashReceipt();
        String recorded = office.desk.orderWithStuckCashReceipt();
        assertThat(office.visitor.open("/console").text()).contains("Cash receipt needs a person", retried);
        assertThat(office.visitor.open("/console/ledgers/cash-receipts").text())
                .contains(retried, recorded, "INVALID_REQUEST");
        assertThat(office.desk.text("explain " + retried)).contains("cash-receipts close " + retried);

        office.order(retried).press("Retry receipt").sendAndSucceed("reason", "Toss says it is mended");
        office.order(recorded)
                .press("Record receipt")
                .sendAndSucceed(
                        "receiptAmount", "12,000", "evidence", "Seen", "observedAt", office.now(), "reason", "Why");
        office.stack.advance(Duration.ofMinutes(1));

        assertThat(office.stack.toss().books().cashReceipts())
                .filteredOn(SimulatedCashReceipt::cancel)
                .hasSize(2);
        assertThat(office.visitor.open("/console").text()).doesNotContain("Cash receipt needs a person");
    }
}
