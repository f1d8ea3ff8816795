package dev.hanbeon.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.payment.approval.Confirm;
import dev.hanbeon.payment.toss.TossGateway;
import dev.hanbeon.platform.http.PrimingRequest;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ConfirmPrimingTest {
    @Test
    void thePrimingRequestGoesAllTheWayToAnApproval() {
        ServiceHarness harness = new ServiceHarness(PaymentService.DECLARATION);
        PrimingRequest priming =
                Confirm.priming(new TossGateway(), harness.clock().instant());
        priming.rows().forEach(harness::seed);
        harness.use(call -> Optional.of(new Transport.Reply(200, priming.providerReply())));

        Reply reply = harness.buyer(PrimingRequest.CALLER).post("/v1/payments/confirm", priming.body());

        assertThat(reply.expect(200).text("status")).isEqualTo("APPROVED");
    }
}
