package dev.hanbeon.client;

import static dev.hanbeon.client.ApiConnection.path;
import static dev.hanbeon.client.ApiConnection.read;
import static dev.hanbeon.client.ApiConnection.written;

import dev.hanbeon.contracts.api.SignedRequest;
import dev.hanbeon.contracts.api.order.WebhookActionRequest;
import dev.hanbeon.contracts.api.order.WebhookDeliveryView;
import dev.hanbeon.contracts.api.order.WebhookEndpointView;
import dev.hanbeon.contracts.api.order.WebhookEndpointsView;
import dev.hanbeon.contracts.api.order.WebhookPeriodOutcomeView;
import dev.hanbeon.contracts.api.order.WebhookPeriodRequest;
import dev.hanbeon.contracts.api.order.WebhookStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the shop's endpoints are told. A repeat of any write here at worst sends a fact again, under its own id. */
public record WebhooksApi(ApiConnection api) {

    private static final String DELIVERIES = "/admin/webhook-deliveries";

    /** Oldest first. Narrow it further with {@code createdFrom} and {@code createdBefore}. */
    public PagedList<WebhookDeliveryView> list(
            @Nullable WebhookStatus status, @Nullable String endpoint, @Nullable String orderId) {
        return new PagedList<>(api, DELIVERIES, WebhookDeliveryView.class)
                .where("status", status)
                .where("endpoint", endpoint)
                .where("orderId", orderId);
    }

    public WebhookDeliveryView get(String deliveryId) {
        return read(api.get(path(DELIVERIES + "/{}", deliveryId)), WebhookDeliveryView.class);
    }

    public WebhookDeliveryView resend(String deliveryId, WebhookActionRequest request, String idempotencyKey) {
        return written(
                api.post(path(DELIVERIES + "/{}/resend", deliveryId), request, idempotencyKey),
                WebhookDeliveryView.class);
    }

    public WebhookDeliveryView dismiss(String deliveryId, SignedRequest request, String idempotencyKey) {
        return written(
                api.post(path(DELIVERIES + "/{}/dismiss", deliveryId), request, idempotencyKey),
                WebhookDeliveryView.class);
    }

    /** Goes on to the period's end, and returns how many were resent. */
    public long resendPeriod(WebhookPeriodRequest request) {
        return throughPeriod(DELIVERIES + "/resend", request);
    }

    public long dismissPeriod(WebhookPeriodRequest request) {
        return throughPeriod(DELIVERIES + "/dismiss", request);
    }

    public List<WebhookEndpointView> endpoints() {
        return read(api.get("/admin/webhook-endpoints"), WebhookEndpointsView.class)
                .items();
    }

    public WebhookDeliveryView test(String endpoint, WebhookActionRequest request) {
        return written(
                api.post(path("/admin/webhook-endpoints/{}/test", endpoint), request), WebhookDeliveryView.class);
    }

    private long throughPeriod(String target, WebhookPeriodRequest first) {
        long changed = 0;
        WebhookPeriodRequest request = first;
        do {
            WebhookPeriodOutcomeView part =
                    written(api.post(target, request, ApiConnection.newKey()), WebhookPeriodOutcomeView.class);
            changed += part.changed();
            request = request.withContinuation(part.continuation());
        } while (request.continuation() != null);
        return changed;
    }
}
