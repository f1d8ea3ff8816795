package dev.hanbeon.payment.approval;

import dev.hanbeon.contracts.api.payment.ConfirmRequest;
import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.platform.http.PrimingRequest;
import java.time.Instant;
import java.util.List;

/** A payment that Toss approves at the first try. */
public record ConfirmPriming(Gateway gateway) {
    private static final String NAME = "priming";
    private static final int AMOUNT = 1000;

    public PrimingRequest at(Instant now) {
        OrderPayable order = new OrderPayable(NAME, PrimingRequest.CALLER, NAME, AMOUNT, 0, now, now);
        ConfirmRequest confirm = new ConfirmRequest(new AttemptId(NAME, 1).tossOrderId(), NAME, AMOUNT);
        return new PrimingRequest(
                Json.write(confirm),
                List.of(Payment.payable(order, NAME).attemptOpened(now)),
                gateway.sampleApproval(confirm, now));
    }
}
