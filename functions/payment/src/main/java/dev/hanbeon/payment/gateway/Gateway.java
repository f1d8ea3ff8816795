package dev.hanbeon.payment.gateway;

import dev.hanbeon.contracts.api.payment.ConfirmRequest;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.ports.Ports;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The payment provider as Payment sees it. Only {@link #connect} needs its secret. */
public interface Gateway {
    /** How long after authenticating a payment can be confirmed. */
    Duration CONFIRM_WINDOW = Duration.ofMinutes(10);

    /** How long one page of the transaction list may take. */
    Duration LIST_TIMEOUT = Duration.ofSeconds(60);

    /** What a webhook says of a payment. Anyone can send one. A deposit's notice has a secret in place of the key. */
    record Notice(String paymentKey, @Nullable String secretDigest, String orderId, ChargeState state) {}

    /** Reads the secret at once, so that a failure to get it comes before any claim. */
    GatewayClient connect(Ports ports);

    /** What a status in the provider's own words means, such as that of a stored {@link GatewayTransaction}. */
    ChargeState stateOf(String status);

    Notice readWebhook(Request request);

    /** The body with which the provider would answer a confirm that succeeds. It is for priming. */
    String sampleApproval(ConfirmRequest confirm, Instant at);
}
