package dev.hanbeon.payment.toss;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.MalformedJson;
import dev.hanbeon.payment.gateway.ChargeState;
import dev.hanbeon.payment.gateway.CurrencyUnits;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.gateway.GatewayRefund;
import dev.hanbeon.payment.gateway.GatewayTransaction;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Toss's Payment object and its transaction list. What Toss calls a cancel is a refund to the rest of Payment. */
final class TossReplies {
    /** Of Toss's API. The shop chooses its version in Toss's developer centre, and no request can override that. */
    static final String OLDEST_VERSION = "2022-11-16";

    /** Versions up to 1.4 are numbers, and all later ones are dates. */
    private static final Pattern DATED = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    private static final Pattern REFUND_MARK = Pattern.compile("\\[hanbeon:([A-Za-z0-9_-]{1,64})]");

    private TossReplies() {}

    /** Toss shows a cancel's reason again, so the reason carries the id by which a lookup recognises our refund. */
    static String cancelReason(String refundId) {
        return "주문 환불 [hanbeon:" + refundId + "]";
    }

    /** Toss adds statuses without notice. */
    static ChargeState stateOf(String status) {
        return switch (status) {
            case "READY", "IN_PROGRESS" -> ChargeState.AWAITING_CONFIRM;
            case "WAITING_FOR_DEPOSIT" -> ChargeState.AWAITING_DEPOSIT;
            case "DONE" -> ChargeState.CHARGED;
            case "PARTIAL_CANCELED" -> ChargeState.PARTLY_REFUNDED;
            case "CANCELED" -> ChargeState.REVERSED;
            case "ABORTED", "EXPIRED" -> ChargeState.FAILED;
            default -> ChargeState.UNKNOWN;
        };
    }

    static boolean isTooOld(JsonNode payment) {
        String version = payment.path("version").asText("");
        return !version.isEmpty() && !(DATED.matcher(version).matches() && version.compareTo(OLDEST_VERSION) >= 0);
    }

    /** Empty if a field that we need is missing or unreadable. Other fields are ignored. */
    static Optional<GatewayPayment> payment(JsonNode json) {
        try {
            String currency = currencyOf(json);
            long total = units(currency, json.path("totalAmount"));
            List<GatewayRefund> cancels = cancels(json, currency, total);
            Instant approvedAt = TossAccounts.isUnpaid(json) ? null : time(json.path("approvedAt"));
            String failure = json.path("failure").path("code").textValue();
            return Optional.of(new GatewayPayment(
                    text(json, "paymentKey"),
                    text(json, "orderId"),
                    text(json, "status"),
                    stateOf(text(json, "status")),
                    currency,
                    total,
                    currency == null ? taxFreeAsCharged(json, total, cancels) : null,
                    !json.path("isPartialCancelable").asBoolean(true),
                    json.path("useEscrow").asBoolean(false),
                    TossMethods.refundableUntil(json, approvedAt),
                    approvedAt,
                    // The last transaction is the charge only while there is no cancel.
                    cancels.isEmpty() ? json.path("lastTransactionKey").textValue() : null,
                    TossMethods.paidWith(json),
                    json.hasNonNull("virtualAccount"),
                    TossAccounts.of(json),
                    failure,
                    failure != null && TossErrors.isConfirmDecline(failure),
                    List.copyOf(cancels),
                    TossMethods.refundsByBank(json)));
        } catch (MalformedJson | ArithmeticException | DateTimeParseException e) {
            return Optional.empty();
        }
    }

    /** One unreadable row spoils the page: a day must not match because a row was left out. */
    static Optional<List<GatewayTransaction>> transactions(JsonNode json) {
        try {
            return json.isArray()
                    ? Optional.of(
                            json.valueStream().map(TossReplies::transaction).toList())
                    : Optional.empty();
        } catch (MalformedJson | DateTimeParseException e) {
            return Optional.empty();
        }
    }

    private static GatewayTransaction transaction(JsonNode row) {
        return new GatewayTransaction(
                text(row, "transactionKey"),
                row.path("paymentKey").asText(""),
                text(row, "orderId"),
                row.path("status").asText(""),
                currencyOf(row),
                number(row.path("amount")),
                OffsetDateTime.parse(text(row, "transactionAt")).toInstant());
    }

    /** With no balance left and no cancel under way, whatever the list leaves out has gone back too. */
    private static List<GatewayRefund> cancels(JsonNode json, @Nullable String currency, long total) {
        boolean emptied = json.path("status").asText().endsWith("CANCELED")
                && json.path("balanceAmount").isNumber()
                && units(currency, json.path("balanceAmount")) == 0;
        List<GatewayRefund> cancels = new ArrayList<>();
        for (JsonNode cancel : json.path("cancels")) {
            if (!emptied || cancel.hasNonNull("transactionKey") || stateOfCancel(cancel) != GatewayRefund.State.DONE) {
                cancels.add(cancel(cancel, currency));
            }
        }
        List<GatewayRefund> live = withoutAborted(cancels);
        long rest = total - GatewayRefund.sum(live);
        if (emptied && rest > 0 && live.stream().allMatch(GatewayRefund::isDone)) {
            cancels.add(GatewayRefund.unlisted(GatewayRefund.UNLISTED, rest));
        }
        return cancels;
    }

    private static GatewayRefund cancel(JsonNode cancel, @Nullable String currency) {
        Matcher mark = REFUND_MARK.matcher(cancel.path("cancelReason").asText(""));
        return new GatewayRefund(
                text(cancel, "transactionKey"),
                units(currency, cancel.path("cancelAmount")),
                cancel.hasNonNull("taxFreeAmount") ? units(currency, cancel.path("taxFreeAmount")) : 0,
                mark.find() ? mark.group(1) : null,
                time(cancel.path("canceledAt")),
                stateOfCancel(cancel));
    }

    private static GatewayRefund.State stateOfCancel(JsonNode cancel) {
        return switch (cancel.path("cancelStatus").asText("DONE")) {
            case "DONE" -> GatewayRefund.State.DONE;
            case "ABORTED" -> GatewayRefund.State.FAILED;
            default -> GatewayRefund.State.PENDING;
        };
    }

    /**
     * Toss's texts disagree on whether {@code taxFreeAmount} shrinks with cancels. If it stays, the reply's own parts
     * add up to the total, or to the balance and the tax-free money that has gone back.
     */
    private static @Nullable Long taxFreeAsCharged(JsonNode json, long total, List<GatewayRefund> cancels) {
        if (!json.path("taxFreeAmount").isNumber() || cancels.stream().anyMatch(GatewayRefund::isUnlisted)) {
            return null;
        }
        long shown = units(null, json.path("taxFreeAmount"));
        long balance = json.path("balanceAmount").asLong(total);
        List<GatewayRefund> done =
                cancels.stream().filter(GatewayRefund::isDone).toList();
        boolean pendingIsTakenOff = total - balance > GatewayRefund.sum(done);
        List<GatewayRefund> takenOff = pendingIsTakenOff ? withoutAborted(cancels) : done;
        long parts = shown
                + json.path("suppliedAmount").asLong()
                + json.path("vat").asLong()
                + json.path("taxExemptionAmount").asLong();
        return parts > balance
                ? shown
                : shown
                        + takenOff.stream()
                                .mapToLong(GatewayRefund::taxFreeAmount)
                                .sum();
    }

    private static List<GatewayRefund> withoutAborted(List<GatewayRefund> cancels) {
        return cancels.stream()
                .filter(cancel -> cancel.state() != GatewayRefund.State.FAILED)
                .toList();
    }

    private static @Nullable String currencyOf(JsonNode json) {
        String currency = json.path("currency").asText("KRW");
        return currency.isEmpty() || currency.equals("KRW") ? null : currency;
    }

    private static String text(JsonNode json, String name) {
        if (!json.path(name).isTextual()) {
            throw new MalformedJson(name + " is missing", null);
        }
        return json.path(name).textValue();
    }

    private static BigDecimal number(JsonNode amount) {
        if (!amount.isNumber()) {
            throw new MalformedJson("an amount is missing", null);
        }
        return amount.decimalValue();
    }

    /** Toss may write a whole amount as {@code 1000.0}. */
    private static long units(@Nullable String currency, JsonNode amount) {
        if (number(amount).signum() < 0) {
            throw new MalformedJson("an amount is negative", null);
        }
        return CurrencyUnits.of(currency, number(amount)).longValueExact();
    }

    private static @Nullable Instant time(JsonNode time) {
        return time.isTextual()
                ? OffsetDateTime.parse(time.textValue()).toInstant().truncatedTo(ChronoUnit.MILLIS)
                : null;
    }
}
