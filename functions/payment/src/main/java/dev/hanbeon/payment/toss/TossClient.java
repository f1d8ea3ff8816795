package dev.hanbeon.payment.toss;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.contracts.json.MalformedJson;
import dev.hanbeon.payment.gateway.BankAccount;
import dev.hanbeon.payment.gateway.CashReceiptClient;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.payment.gateway.GatewayRefund.Portion;
import dev.hanbeon.payment.gateway.GatewaySettlement;
import dev.hanbeon.payment.gateway.GatewayTransaction;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Toss Payments' Core API. */
final class TossClient implements GatewayClient {
    static final ZoneOffset KOREA = ZoneOffset.ofHours(9);
    /** The kind of this provider's metrics. */
    public static final String NAME = "toss";

    /** Kept back from every call, to commit its result and still answer the buyer within 25 s of a 28 s function. */
    private static final Duration TIME_TO_COMMIT = Duration.ofSeconds(5);

    private static final DateTimeFormatter KOREAN_TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss", Locale.ROOT).withZone(KOREA);

    static final Pattern ERROR_CODE = Pattern.compile("[A-Za-z0-9_.-]{1,100}");

    private final Ports ports;
    private final String authorization;
    private final boolean testKey;

    TossClient(Ports ports) {
        this.ports = ports;
        String key = ports.secrets().get(TossProvider.SECRET);
        this.authorization = "Basic " + Base64.getEncoder().encodeToString((key + ":").getBytes(UTF_8));
        this.testKey = key.startsWith("test_");
    }

    @Override
    public boolean hasTime() {
        return hasTimeAfter(Duration.ZERO);
    }

    @Override
    public boolean hasTimeToList() {
        return ports.deadline().covers(Gateway.LIST_TIMEOUT.plus(TIME_TO_COMMIT));
    }

    @Override
    public boolean backOff(int nextTry) {
        Duration pause = ports.settings().gatewayBackoff().multipliedBy(1L << (nextTry - 2));
        if (nextTry > ports.settings().gatewayTries() || !hasTimeAfter(pause)) {
            return false;
        }
        ports.sleeper().sleep(pause);
        return hasTime();
    }

    @Override
    public GatewayAnswer confirm(String paymentKey, String tossOrderId, long amount, String idempotencyKey) {
        ObjectNode body = Json.object()
                .put("paymentKey", paymentKey)
                .put("orderId", tossOrderId)
                .put("amount", amount);
        return send(TossErrors.Call.CONFIRM, "/v1/payments/confirm", body, idempotencyKey);
    }

    @Override
    public GatewayAnswer refund(
            String paymentKey,
            String refundId,
            @Nullable Portion portion,
            @Nullable BankAccount account,
            String idempotencyKey) {
        ObjectNode body = Json.object().put("cancelReason", TossReplies.cancelReason(refundId));
        if (portion != null) {
            body.put("cancelAmount", portion.amount())
                    .put("taxFreeAmount", portion.taxFreeAmount())
                    .put("refundableAmount", portion.expectedBalance());
        }
        if (account != null) {
            body.putObject("refundReceiveAccount")
                    .put("bank", account.bank())
                    .put("accountNumber", account.number())
                    .put("holderName", account.holderName());
        }
        return cancel(paymentKey, body, idempotencyKey);
    }

    @Override
    public boolean blamesAccount(String code) {
        return TossErrors.OF_THE_ACCOUNT.contains(code);
    }

    @Override
    public GatewayAnswer voidAccount(String paymentKey, String idempotencyKey) {
        return cancel(paymentKey, Json.object().put("cancelReason", TossAccounts.CLOSING_REASON), idempotencyKey);
    }

    @Override
    public String wholeOnlyCode() {
        return TossErrors.WHOLE_ONLY;
    }

    private GatewayAnswer cancel(String paymentKey, ObjectNode body, String idempotencyKey) {
        return send(TossErrors.Call.CANCEL, "/v1/payments/" + segment(paymentKey) + "/cancel", body, idempotencyKey);
    }

    @Override
    public GatewayAnswer lookUp(String paymentKey) {
        return send(TossErrors.Call.LOOKUP, "/v1/payments/" + segment(paymentKey), null, null);
    }

    @Override
    public GatewayAnswer lookUpOrder(String tossOrderId) {
        return send(TossErrors.Call.LOOKUP, "/v1/payments/orders/" + segment(tossOrderId), null, null);
    }

    @Override
    public GatewayTransaction.Listed list(Instant first, Instant last, @Nullable String startingAfter, int limit) {
        String path = "/v1/transactions?startDate=" + KOREAN_TIME.format(first) + "&endDate=" + KOREAN_TIME.format(last)
                + "&limit=" + limit + (startingAfter == null ? "" : "&startingAfter=" + segment(startingAfter));
        Optional<Transport.Reply> reply = exchange(path, null, null, Gateway.LIST_TIMEOUT);
        if (reply.isEmpty() || reply.get().status() != 200) {
            String error = answer(TossErrors.Call.LOOKUP, reply).code();
            return new GatewayTransaction.Listed(List.of(), error, error.equals("INVALID_TRANSACTION_KEY"));
        }
        return TossReplies.transactions(json(reply.get()))
                .map(rows -> new GatewayTransaction.Listed(rows, null, false))
                .orElse(new GatewayTransaction.Listed(List.of(), "UNREADABLE_REPLY", false));
    }

    @Override
    public GatewaySettlement.Listed settlements(LocalDate soldDate, int page, int size) {
        String path = "/v1/settlements?dateType=soldDate&startDate=" + soldDate + "&endDate=" + soldDate + "&page="
                + page + "&size=" + size;
        Optional<Transport.Reply> reply = exchange(path, null, null, Gateway.LIST_TIMEOUT);
        if (reply.isPresent() && reply.get().status() == 200) {
            return TossSettlements.page(json(reply.get()), size);
        }
        // Toss does not say how it answers a page past the end, or a test key, for which it has no rows.
        String code = reply.map(refusal -> json(refusal).path("code").asText()).orElse("");
        boolean nothingThere = code.equals("INVALID_REQUEST") || code.startsWith("NOT_FOUND");
        return (nothingThere && (page > 1 || testKey)) || (testKey && code.equals("FORBIDDEN_REQUEST"))
                ? new GatewaySettlement.Listed(List.of(), true, null)
                : TossSettlements.failed(answer(TossErrors.Call.LOOKUP, reply).code());
    }

    @Override
    public CashReceiptClient cashReceipts() {
        return new TossCashReceipts(ports, this);
    }

    @Override
    public boolean hasTestKey() {
        return testKey;
    }

    private boolean hasTimeAfter(Duration pause) {
        return ports.deadline()
                .covers(pause.plus(ports.settings().gatewayTimeout()).plus(TIME_TO_COMMIT));
    }

    private GatewayAnswer send(
            TossErrors.Call kind, String path, @Nullable ObjectNode body, @Nullable String idempotencyKey) {
        return answer(
                kind, exchange(path, body, idempotencyKey, ports.settings().gatewayTimeout()));
    }

    Optional<Transport.Reply> exchange(
            String path, @Nullable ObjectNode body, @Nullable String idempotencyKey, Duration timeout) {
        Map<String, String> headers = new LinkedHashMap<>();
        headers.put("Authorization", authorization);
        if (idempotencyKey != null) {
            headers.put("Content-Type", "application/json");
            headers.put("Idempotency-Key", idempotencyKey);
        }
        Transport.Call call = new Transport.Call(
                body == null ? "GET" : "POST",
                URI.create(TossProvider.ADDRESS.in(ports.settings()) + path),
                headers,
                body == null ? null : Json.write(body),
                timeout);
        return ports.transport().exchange(call);
    }

    GatewayAnswer answer(TossErrors.Call kind, Optional<Transport.Reply> received) {
        GatewayAnswer answer = received.map(reply -> read(kind, reply)).orElse(new GatewayAnswer.Silence("NO_REPLY"));
        if (answer instanceof GatewayAnswer.Refused refused && TossErrors.callsForAlarm(kind, refused)) {
            ports.alarm(
                    Metric.PROVIDER_MISCONFIGURED,
                    NAME,
                    "Toss refused our key or set-up: " + received.orElseThrow().status() + " " + refused.code(),
                    null);
        }
        return answer;
    }

    static JsonNode json(Transport.Reply reply) {
        try {
            return Json.tree(reply.body());
        } catch (MalformedJson e) {
            return Json.object();
        }
    }

    private GatewayAnswer read(TossErrors.Call kind, Transport.Reply reply) {
        JsonNode json = json(reply);
        if (reply.status() == 200) {
            return readPayment(json);
        }
        String code = json.path("code").asText("");
        boolean coded = ERROR_CODE.matcher(code).matches();
        String shown = coded ? code : "HTTP_" + reply.status();
        return coded || reply.status() == 401
                ? TossErrors.read(kind, reply.status(), shown)
                : new GatewayAnswer.Silence(shown);
    }

    /**
     * An old version still tells truly whether and what it charged, so its reply is believed as far as it can be read.
     * One that cannot be read leaves the outcome unknown until the shop, which the alarm tells, has raised the version.
     */
    private GatewayAnswer readPayment(JsonNode json) {
        boolean tooOld = TossReplies.isTooOld(json);
        if (tooOld) {
            ports.alarm(
                    Metric.PROVIDER_MISCONFIGURED,
                    NAME,
                    "Toss answers in an API version before " + TossReplies.OLDEST_VERSION
                            + ". Raise it in Toss's developer centre.",
                    null);
        }
        return TossReplies.payment(json)
                .<GatewayAnswer>map(GatewayAnswer.Shown::new)
                .orElse(new GatewayAnswer.Silence(tooOld ? "API_VERSION_TOO_OLD" : "UNREADABLE_REPLY"));
    }

    static String segment(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
