package dev.hanbeon.payment.gateway;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.MalformedJson;
import dev.hanbeon.payment.toss.ForeignAmount;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The part of Toss's Payment object that we act on. The status stays text, because Toss adds values without notice.
 *
 * @param currency null for won; in any other, every amount here is in the hundredths of a {@link ForeignAmount}
 * @param taxFreeAmount as it was charged, before any cancel; null if the reply does not tell
 * @param partialCancelable false if Toss takes only a cancel of the whole
 * @param approvedAt null if it was never charged
 * @param lastTransactionKey the charge's own key only while there is no cancel
 */
public record GatewayPayment(
        String paymentKey,
        String orderId,
        String status,
        @Nullable String currency,
        long totalAmount,
        @Nullable Long taxFreeAmount,
        boolean partialCancelable,
        @Nullable Instant approvedAt,
        @Nullable String lastTransactionKey,
        @Nullable String method,
        @Nullable String receiptUrl,
        boolean virtualAccount,
        @Nullable String failureCode,
        List<Cancel> cancels) {
    /** Stands for the transaction key of money that Toss shows as refunded without listing its cancel. */
    public static final String UNLISTED = "unlisted";

    /** @param status {@code DONE}, or for a foreign wallet {@code IN_PROGRESS} or {@code ABORTED} */
    public record Cancel(
            String transactionKey,
            long amount,
            long taxFreeAmount,
            String reason,
            @Nullable Instant at,
            String status) {
        public static Cancel unlisted(long amount) {
            return new Cancel(UNLISTED, amount, 0, "", null, "DONE");
        }

        public boolean isDone() {
            return status.equals("DONE");
        }
    }

    /** Whether money ever moved, even if it has since gone back. */
    public boolean wasCharged() {
        return status.equals("DONE")
                || status.equals("PARTIAL_CANCELED")
                || (status.equals("CANCELED") && approvedAt != null);
    }

    public boolean endedUncharged() {
        return status.equals("ABORTED")
                || status.equals("EXPIRED")
                || (status.equals("CANCELED") && approvedAt == null);
    }

    public boolean awaitsConfirm() {
        return status.equals("READY") || status.equals("IN_PROGRESS");
    }

    public boolean awaitsDeposit() {
        return status.equals("WAITING_FOR_DEPOSIT");
    }

    public boolean isInWon() {
        return currency == null;
    }

    public long taxFreeOr(long otherwise) {
        return taxFreeAmount == null ? otherwise : taxFreeAmount;
    }

    /** The sum of its finished cancels. */
    public long refunded() {
        return cancels.stream().filter(Cancel::isDone).mapToLong(Cancel::amount).sum();
    }

    public boolean hasUnfinishedCancel() {
        return cancels.stream()
                .anyMatch(cancel -> !cancel.isDone() && !cancel.status().equals("ABORTED"));
    }

    /** Empty if a field that we need is missing or unreadable. Other fields are ignored. */
    public static Optional<GatewayPayment> parse(JsonNode json) {
        try {
            String currency = ForeignAmount.currencyOf(json);
            long total = units(currency, json.path("totalAmount"));
            List<Cancel> cancels = new ArrayList<>();
            boolean emptied = json.path("status").asText().endsWith("CANCELED")
                    && json.path("balanceAmount").isNumber()
                    && units(currency, json.path("balanceAmount")) == 0;
            for (JsonNode cancel : json.path("cancels")) {
                if (emptied
                        && !cancel.hasNonNull("transactionKey")
                        && cancel.path("cancelStatus").asText("DONE").equals("DONE")) {
                    continue;
                }
                cancels.add(new Cancel(
                        text(cancel, "transactionKey"),
                        units(currency, cancel.path("cancelAmount")),
                        cancel.hasNonNull("taxFreeAmount") ? units(currency, cancel.path("taxFreeAmount")) : 0,
                        cancel.path("cancelReason").asText(""),
                        time(cancel.path("canceledAt")),
                        cancel.path("cancelStatus").asText("DONE")));
            }
            if (emptied) {
                unlisted(cancels, total).ifPresent(cancels::add);
            }
            return Optional.of(new GatewayPayment(
                    text(json, "paymentKey"),
                    text(json, "orderId"),
                    text(json, "status"),
                    currency,
                    total,
                    currency == null ? taxFreeAsCharged(json, total, cancels) : null,
                    json.path("isPartialCancelable").asBoolean(true),
                    time(json.path("approvedAt")),
                    json.path("lastTransactionKey").textValue(),
                    json.path("method").textValue(),
                    json.path("receipt").path("url").textValue(),
                    json.hasNonNull("virtualAccount"),
                    json.path("failure").path("code").textValue(),
                    List.copyOf(cancels)));
        } catch (MalformedJson | ArithmeticException | DateTimeParseException e) {
            return Optional.empty();
        }
    }

    /**
     * Toss's texts disagree on whether {@code taxFreeAmount} shrinks with cancels. If it stays, the reply's own parts
     * add up to the total, or to the balance and the tax-free money that has gone back.
     */
    private static @Nullable Long taxFreeAsCharged(JsonNode json, long total, List<Cancel> cancels) {
        if (!json.path("taxFreeAmount").isNumber()
                || cancels.stream().anyMatch(cancel -> cancel.transactionKey().equals(UNLISTED))) {
            return null;
        }
        long shown = units(null, json.path("taxFreeAmount"));
        long balance = json.path("balanceAmount").asLong(total);
        List<Cancel> done = cancels.stream().filter(Cancel::isDone).toList();
        boolean pendingIsTakenOff =
                total - balance > done.stream().mapToLong(Cancel::amount).sum();
        long takenOff = cancels.stream()
                .filter(cancel -> cancel.isDone()
                        || (pendingIsTakenOff && !cancel.status().equals("ABORTED")))
                .mapToLong(Cancel::taxFreeAmount)
                .sum();
        long parts = shown
                + json.path("suppliedAmount").asLong()
                + json.path("vat").asLong()
                + json.path("taxExemptionAmount").asLong();
        return parts > balance ? shown : shown + takenOff;
    }

    /** With no balance left and no cancel under way, whatever the list leaves out has gone back too. */
    private static Optional<Cancel> unlisted(List<Cancel> listed, long totalAmount) {
        List<Cancel> live = listed.stream()
                .filter(cancel -> !cancel.status().equals("ABORTED"))
                .toList();
        long rest = totalAmount - live.stream().mapToLong(Cancel::amount).sum();
        return rest > 0 && live.stream().allMatch(Cancel::isDone)
                ? Optional.of(Cancel.unlisted(rest))
                : Optional.empty();
    }

    private static String text(JsonNode json, String name) {
        if (!json.path(name).isTextual()) {
            throw new MalformedJson(name + " is missing", null);
        }
        return json.path(name).textValue();
    }

    /** Toss may write a whole amount as {@code 1000.0}. */
    private static long units(@Nullable String currency, JsonNode amount) {
        if (!amount.isNumber() || amount.decimalValue().signum() < 0) {
            throw new MalformedJson("an amount is missing", null);
        }
        return ForeignAmount.units(currency, amount.decimalValue()).longValueExact();
    }

    private static @Nullable Instant time(JsonNode time) {
        return time.isTextual()
                ? OffsetDateTime.parse(time.textValue()).toInstant().truncatedTo(ChronoUnit.MILLIS)
                : null;
    }
}
