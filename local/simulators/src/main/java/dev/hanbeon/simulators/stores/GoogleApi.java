package dev.hanbeon.simulators.stores;

import static dev.hanbeon.simulators.http.ProviderRequest.decode;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.Outcome.Reply;
import dev.hanbeon.simulators.http.ProviderRequest;
import dev.hanbeon.simulators.stores.StoreFault.Symptom;
import dev.hanbeon.simulators.stores.StorePurchase.State;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The routes of Google's OAuth, key and publisher hosts, whose paths do not overlap. */
record GoogleApi(GoogleKeys keys, Map<String, Sale> sales, VoidedPurchases voided, Set<StoreQuirk> quirks)
        implements StoreApi {
    private static final String PURCHASES = " /androidpublisher/v3/applications/(?<app>[^/]+)/purchases/";
    private static final String PRODUCT = "products/(?<product>[^/]+)/tokens/(?<token>[^/:]+)";
    private static final Pattern GET_V1 = Pattern.compile("GET" + PURCHASES + PRODUCT);
    private static final Pattern GET_V2 = Pattern.compile("GET" + PURCHASES + "productsv2/tokens/(?<token>[^/]+)");
    private static final Pattern FINISH =
            Pattern.compile("POST" + PURCHASES + PRODUCT + ":(?<verb>consume|acknowledge)");
    private static final Pattern VOIDED = Pattern.compile("GET" + PURCHASES + "voidedpurchases");
    private static final Duration TOKEN_LIFE = Duration.ofDays(60);

    @Override
    public Endpoint route(ProviderRequest request, Instant now) {
        String line = request.method() + " " + request.path();
        return switch (line) {
            case "POST /token" -> new Endpoint(StoreOperation.ACCESS_TOKEN, "", () -> accessToken(request));
            case "GET /oauth2/v1/certs" -> signingKeys(keys.certificates());
            case "GET /oauth2/v3/certs" -> signingKeys(keys.jwks());
            default -> {
                Endpoint endpoint = publisher(line, request, now);
                yield request.bearerToken().equals(keys.accessToken())
                        ? endpoint
                        : new Endpoint(endpoint.operation(), endpoint.subject(), () -> show(Symptom.UNAUTHORIZED, now));
            }
        };
    }

    @Override
    public Outcome show(Symptom symptom, Instant now) {
        return switch (symptom) {
            case SERVER_ERROR -> GoogleJson.error(503, "backendError", "The service is unavailable.");
            case RETRYABLE_CLIENT_ERROR ->
                GoogleJson.error(409, "concurrentUpdate", "The purchase is being changed by another call.");
            case RATE_LIMITED -> GoogleJson.overQuota(quirks);
            case UNAUTHORIZED -> GoogleJson.error(401, "authError", "The access token is missing or wrong.");
            case HTML -> BAD_GATEWAY;
            case NO_REPLY -> Outcome.NoReply.CLOSE;
            case HANG -> Outcome.NoReply.HANG;
        };
    }

    private static Endpoint signingKeys(JsonNode body) {
        return new Endpoint(
                StoreOperation.SIGNING_KEYS,
                "",
                () -> Reply.json(200, body).with("Cache-Control", "public, max-age=21600"));
    }

    private Reply accessToken(ProviderRequest request) {
        if (!"urn:ietf:params:oauth:grant-type:jwt-bearer".equals(request.formField("grant_type"))) {
            return Reply.json(400, Jws.object().put("error", "unsupported_grant_type"));
        }
        String assertion = request.formField("assertion");
        if (assertion == null || !keys.acceptsAssertion(assertion)) {
            return Reply.json(
                    400,
                    Jws.object()
                            .put("error", "invalid_grant")
                            .put("error_description", "The assertion's signature, iss, aud or scope is wrong."));
        }
        return Reply.json(
                200,
                Jws.object()
                        .put("access_token", keys.accessToken())
                        .put("token_type", "Bearer")
                        .put("expires_in", 3599));
    }

    private Endpoint publisher(String line, ProviderRequest request, Instant now) {
        Matcher path = GET_V1.matcher(line);
        if (path.matches()) {
            return onSale(
                    StoreOperation.GET_PURCHASE,
                    path,
                    path.group("product"),
                    now,
                    sale -> Reply.json(200, GoogleJson.v1(sale, quirks)));
        }
        if (path.usePattern(GET_V2).matches()) {
            return onSale(
                    StoreOperation.GET_PURCHASE, path, null, now, sale -> Reply.json(200, GoogleJson.v2(sale, quirks)));
        }
        if (path.usePattern(FINISH).matches()) {
            boolean consume = path.group("verb").equals("consume");
            return onSale(
                    consume ? StoreOperation.CONSUME : StoreOperation.ACKNOWLEDGE,
                    path,
                    path.group("product"),
                    now,
                    sale -> finish(sale, consume));
        }
        if (path.usePattern(VOIDED).matches()) {
            return new Endpoint(
                    StoreOperation.VOIDED_PURCHASES, "", () -> voided.list(decode(path.group("app")), request, now));
        }
        return new Endpoint(
                StoreOperation.NO_SUCH_ROUTE, "", () -> GoogleJson.error(404, "notFound", "There is no such method."));
    }

    private Endpoint onSale(
            StoreOperation operation,
            Matcher path,
            @Nullable String productId,
            Instant now,
            Function<Sale, Reply> action) {
        String token = decode(path.group("token"));
        return new Endpoint(operation, token, () -> {
            Sale sale = sales.get(token);
            if (sale == null || !sale.app.equals(decode(path.group("app")))) {
                return GoogleJson.error(400, "invalidValue", "This app has no such purchase token.");
            }
            if (productId != null && !sale.productId.equals(decode(productId))) {
                return GoogleJson.error(400, "purchaseTokenDoesNotMatchProductId", "The token is of another product.");
            }
            if (quirks.contains(StoreQuirk.TOKENS_EXPIRE) && now.isAfter(sale.boughtAt.plus(TOKEN_LIFE))) {
                return GoogleJson.error(410, "purchaseTokenNoLongerValid", "The token is too old.");
            }
            return action.apply(sale);
        });
    }

    private Reply finish(Sale sale, boolean consume) {
        if (sale.state != State.PURCHASED) {
            return GoogleJson.error(400, "invalidPurchaseState", "The purchase is not paid, or is refunded.");
        }
        if (sale.consumed && !quirks.contains(StoreQuirk.SECOND_CONSUME_SUCCEEDS)) {
            return GoogleJson.error(400, "productNotOwnedByUser", "The purchase is already consumed.");
        }
        sale.acknowledged = true;
        sale.consumed |= consume;
        return new Reply(204, Map.of(), "");
    }
}
