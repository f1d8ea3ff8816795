package dev.hanbeon.simulators.toss;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.Outcome.Reply;
import dev.hanbeon.simulators.http.ProviderRequest;
import dev.hanbeon.simulators.toss.SimulatedPayment.CancelStatus;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** The routes under {@code /simulator/}, which Toss does not have, and through which another process drives it. */
public record SimulatorRoutes(TossSimulator toss) {
    public static final String PREFIX = "/simulator/";

    public Outcome handle(ProviderRequest request) {
        try {
            Object result = run(request, TossJson.parse(request.body()));
            return Reply.json(200, TossJson.MAPPER.valueToTree(result));
        } catch (Refusal refused) {
            return refused.outcome();
        } catch (IllegalArgumentException invalid) {
            return Refusal.invalid(String.valueOf(invalid.getMessage())).outcome();
        }
    }

    private Object run(ProviderRequest request, JsonNode body) {
        return switch (request.method() + " " + request.path()) {
            case "POST /simulator/authenticate" -> Map.of("paymentKey", authenticate(body));
            case "POST /simulator/api-version" -> done(() -> toss.useApiVersion(TossJson.text(body, "version", 10)));
            case "POST /simulator/deposit" -> toss.deposit(paymentKey(body));
            case "POST /simulator/reverse-deposit" -> toss.reverseDeposit(paymentKey(body));
            case "POST /simulator/confirm-purchase" -> toss.confirmPurchase(paymentKey(body));
            case "POST /simulator/console-cancel" -> consoleCancel(body);
            case "POST /simulator/finish-cancel" ->
                toss.finishCancel(paymentKey(body), choice(body, "status", CancelStatus.class));
            case "POST /simulator/refund-account" ->
                done(() -> toss.enterRefundAccount(
                        paymentKey(body),
                        TossJson.text(body, "bank", 3),
                        TossJson.text(body, "accountNumber", 20),
                        TossJson.text(body, "holderName", 60)));
            case "POST /simulator/refund-arrives" -> toss.endBankRefund(paymentKey(body), true);
            case "POST /simulator/refund-bounces" -> toss.endBankRefund(paymentKey(body), false);
            case "POST /simulator/resend-refund" -> toss.resendBankRefund(paymentKey(body));
            case "POST /simulator/refuse-cancels" ->
                done(() -> toss.refuseCancels(paymentKey(body), TossJson.text(body, "code", 200)));
            case "POST /simulator/allow-cancels" -> done(() -> toss.allowCancels(paymentKey(body)));
            case "POST /simulator/faults" -> done(() -> toss.script(fault(body)));
            case "DELETE /simulator/faults" -> done(toss::clearFaults);
            case "POST /simulator/release" -> done(toss::releaseHeldCalls);
            case "GET /simulator/payments" -> {
                String orderId = request.parameter("orderId");
                yield orderId == null ? toss.books().payments() : toss.books().paymentsOf(orderId);
            }
            case "GET /simulator/cash-receipts" -> toss.books().cashReceipts();
            case "POST /simulator/reject-cash-receipt" ->
                done(() -> toss.rejectCashReceipt(count(body, "sequence", 0)));
            case "GET /simulator/totals" -> toss.books().totals();
            case "GET /simulator/calls" -> toss.books().calls();
            default -> throw new Refusal("NOT_FOUND", "The simulator has no such route.");
        };
    }

    private String authenticate(JsonNode body) {
        Card.Kind kind = body.hasNonNull("card") ? choice(body, "card", Card.Kind.class) : Card.Kind.GOOD;
        String currency = requireNonNullElse(TossJson.optionalText(body, "currency"), SimulatedPayment.WON);
        String paymentKey = toss.authenticate(
                TossJson.text(body, "orderId", 64),
                TossJson.text(body, "orderName", 100),
                currency,
                TossJson.units(body, "amount", currency),
                body.hasNonNull("taxFreeAmount") ? TossJson.units(body, "taxFreeAmount", currency) : 0,
                new Card(kind, TossJson.optionalText(body, "declineCode")));
        if (body.hasNonNull("validHours")) {
            toss.chooseValidity(paymentKey, Duration.ofHours(count(body, "validHours", 0)));
        }
        if (body.hasNonNull("cashReceipt")) {
            toss.chooseCashReceipt(paymentKey, body.path("cashReceipt").asBoolean());
        }
        return paymentKey;
    }

    private SimulatedPayment consoleCancel(JsonNode body) {
        SimulatedPayment payment = toss.books().payment(paymentKey(body)).orElseThrow(Ledger::notFound);
        return toss.consoleCancel(payment.paymentKey(), TossJson.units(body, "amount", payment.currency()));
    }

    private static TossFault fault(JsonNode body) {
        Symptom symptom = new Symptom(
                choice(body, "symptom", Symptom.Kind.class),
                count(body, "status", 0),
                TossJson.optionalText(body, "code"));
        return new TossFault(
                choice(body, "operation", Operation.class),
                choice(body, "timing", TossFault.Timing.class),
                symptom,
                body.hasNonNull("seconds") ? Duration.ofSeconds(count(body, "seconds", 0)) : null,
                TossJson.optionalText(body, "orderIdPrefix"),
                TossJson.optionalText(body, "paymentKey"),
                count(body, "times", 1));
    }

    private static int count(JsonNode body, String field, int byDefault) {
        return body.hasNonNull(field) ? (int) Math.min(TossJson.number(body, field), Integer.MAX_VALUE) : byDefault;
    }

    private static String paymentKey(JsonNode body) {
        return TossJson.text(body, "paymentKey", 200);
    }

    private static <E extends Enum<E>> E choice(JsonNode body, String field, Class<E> type) {
        Set<E> choices = EnumSet.allOf(type);
        return choices.stream()
                .filter(choice -> choice.name().equals(body.path(field).textValue()))
                .findFirst()
                .orElseThrow(() -> Refusal.invalid(field + " must be one of " + choices + "."));
    }

    private static Object done(Runnable command) {
        command.run();
        return Map.of();
    }
}
