package dev.hanbeon.payment.approval;

import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.http.PrimingRequest;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A payment that Toss approves at the first try. */
public final class ConfirmPriming {
    private static final String NAME = "priming";
    private static final int AMOUNT = 1000;

    private ConfirmPriming() {}

    public static PrimingRequest at(Instant now) {
        OrderPayable order = new OrderPayable(NAME, PrimingRequest.CALLER, NAME, AMOUNT, 0, now, now);
        String tossOrderId = new AttemptId(NAME, 1).tossOrderId();
        return new PrimingRequest(
                Json.write(Map.of("tossOrderId", tossOrderId, "paymentKey", NAME, "amount", AMOUNT)),
                List.of(Payment.payable(order, NAME).attemptOpened(now)),
                Json.write(Map.of(
                        "paymentKey",
                        NAME,
                        "orderId",
                        tossOrderId,
                        "status",
                        "DONE",
                        "version",
                        "2022-11-16",
                        "taxFreeAmount",
                        0,
                        "totalAmount",
                        AMOUNT,
                        "approvedAt",
                        now.atOffset(MoneyEntry.KOREA).toString(),
                        "lastTransactionKey",
                        NAME)));
    }
}
