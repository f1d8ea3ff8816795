package dev.hanbeon.wallet.google;

import com.auth0.jwt.JWT;
import com.auth0.jwt.algorithms.Algorithm;
import com.auth0.jwt.exceptions.JWTCreationException;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.api.client.auth.oauth2.TokenRequest;
import com.google.api.client.googleapis.json.GoogleJsonResponseException;
import com.google.api.client.http.GenericUrl;
import com.google.api.client.http.HttpResponseException;
import com.google.api.client.json.gson.GsonFactory;
import com.google.api.services.androidpublisher.AndroidPublisher;
import com.google.api.services.androidpublisher.AndroidPublisherScopes;
import com.google.api.services.androidpublisher.model.ProductLineItem;
import com.google.api.services.androidpublisher.model.ProductOfferDetails;
import com.google.api.services.androidpublisher.model.ProductPurchaseV2;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.contracts.json.MalformedJson;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.wallet.provider.Hint;
import dev.hanbeon.wallet.provider.Platform;
import dev.hanbeon.wallet.provider.PurchaseEnvironment;
import dev.hanbeon.wallet.provider.PurchaseFacts;
import dev.hanbeon.wallet.provider.PurchaseRef;
import dev.hanbeon.wallet.provider.StoreAnswer;
import dev.hanbeon.wallet.provider.StoreFailure;
import dev.hanbeon.wallet.provider.StoreHistory;
import dev.hanbeon.wallet.setup.Setup;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The Google Play Developer API, for one app and one invocation. It signs in on first use. */
public final class GooglePlay implements StoreHistory {
    public static final Text PURCHASE_TOKEN = Text.matching("[\\w-][\\w.=-]{0,1499}", "a purchase token");

    private static final long VOIDS_A_PAGE = 250;
    private static final long ASSERTION_SECONDS = 3600;

    private final Ports ports;
    private final Setup.Urls urls;
    private final Setup.GoogleApp app;
    private AndroidPublisher.@Nullable Purchases api;

    private interface Call<T> {
        T send() throws IOException;
    }

    public GooglePlay(Ports ports, Setup.Urls urls, Setup.GoogleApp app) {
        this.ports = ports;
        this.urls = urls;
        this.app = app;
    }

    public StoreAnswer lookUp(String token) {
        try {
            return answerOf(send(() -> api().productsv2()
                    .getproductpurchasev2(app.packageName(), token)
                    .execute()));
        } catch (StoreFailure e) {
            return e.isRefusal() ? new StoreAnswer.NotFound() : e.asAnswer();
        }
    }

    /** Also acknowledges. Throws {@link StoreFailure}; then only a lookup tells whether it took effect. */
    public void consume(String productId, String token) {
        send(() -> {
            api().products()
                    .consume(app.packageName(), productId, token)
                    .setDisableGZipContent(true)
                    .execute();
            return true;
        });
    }

    /** Reads up to Google's own present. It refuses an {@code endTime} that is ahead of its clock, as ours may be. */
    @Override
    public Page<Hint> read(Instant from, Instant to, @Nullable String pageToken) {
        // Read as a tree: Google documents two fields both as numbers and as strings, and the model takes only numbers.
        JsonNode page = send(() -> Json.tree(api().voidedpurchases()
                .list(app.packageName())
                .setStartTime(from.toEpochMilli())
                .setIncludeQuantityBasedPartialRefund(true)
                .setMaxResults(VOIDS_A_PAGE)
                .setToken(pageToken)
                .executeUnparsed()
                .parseAsString()));
        List<Hint> hints = new ArrayList<>();
        for (JsonNode row : page.path("voidedPurchases")) {
            // The row that refunds all that remains has no quantity.
            hint(app, row, row.hasNonNull("voidedQuantity") ? Hint.Kind.CHANGED : Hint.Kind.VOIDED)
                    .ifPresent(hints::add);
        }
        return new Page<>(hints, page.at("/tokenPagination/nextPageToken").textValue());
    }

    static Optional<Hint> hint(Setup.GoogleApp app, JsonNode about, Hint.Kind kind) {
        int units = about.path("voidedQuantity").asInt();
        Hint.Part part =
                units > 0 ? new Hint.Part(about.path("voidedTimeMillis").asText(), units) : null;
        return Optional.ofNullable(about.path("purchaseToken").textValue())
                .filter(PURCHASE_TOKEN::allows)
                .map(token -> new Hint(new PurchaseRef(app.name(), Platform.GOOGLE, token, null), kind, part));
    }

    private static StoreAnswer answerOf(ProductPurchaseV2 purchase) {
        List<ProductLineItem> lines = purchase.getProductLineItem();
        String said = purchase.getPurchaseStateContext() == null
                ? ""
                : String.valueOf(purchase.getPurchaseStateContext().getPurchaseState());
        PurchaseFacts.State state = switch (said) {
            case "PURCHASED" -> PurchaseFacts.State.PAID;
            case "PENDING" -> PurchaseFacts.State.PENDING;
            // One that was paid before it was cancelled has been refunded.
            case "CANCELLED" ->
                purchase.getPurchaseCompletionTime() == null ? PurchaseFacts.State.CANCELLED : PurchaseFacts.State.PAID;
            default -> null;
        };
        if (state == null || lines == null || lines.size() != 1 || lines.get(0).getProductId() == null) {
            return new StoreAnswer.Unreachable("google's answer is not a purchase of one product in a known state");
        }
        ProductOfferDetails offer =
                Objects.requireNonNullElseGet(lines.get(0).getProductOfferDetails(), ProductOfferDetails::new);
        int quantity = Math.max(1, Objects.requireNonNullElse(offer.getQuantity(), 1));
        int refunded = state == PurchaseFacts.State.PENDING
                ? 0
                : quantity - Objects.requireNonNullElse(offer.getRefundableQuantity(), quantity);
        String account = purchase.getObfuscatedExternalAccountId();
        PurchaseFacts facts = new PurchaseFacts(
                state,
                lines.get(0).getProductId(),
                quantity,
                purchase.getTestPurchaseContext() == null
                        ? PurchaseEnvironment.PRODUCTION
                        : PurchaseEnvironment.SANDBOX,
                new PurchaseFacts.Share(said.equals("CANCELLED") && refunded == 0 ? quantity : refunded, quantity),
                account == null ? null : account.toLowerCase(Locale.ROOT),
                purchase.getOrderId(),
                null);
        return new StoreAnswer.Found(facts, "CONSUMPTION_STATE_CONSUMED".equals(offer.getConsumptionState()));
    }

    private <T> T send(Call<T> call) {
        try {
            return Optional.ofNullable(call.send()).orElseThrow(() -> new StoreFailure(Platform.GOOGLE, 0));
        } catch (HttpResponseException e) {
            throw isOurFault(e)
                    ? StoreFailure.misconfigured(ports, Platform.GOOGLE, e.getStatusCode())
                    : new StoreFailure(Platform.GOOGLE, e.getStatusCode());
        } catch (IOException | IllegalArgumentException | MalformedJson | JWTCreationException e) {
            // The library throws the second for JSON of the wrong shape.
            throw new StoreFailure(Platform.GOOGLE, 0);
        }
    }

    /** A 400 from the sign-in, or a 404 for the package or from a proxy, must not be taken for a bad receipt. */
    private static boolean isOurFault(HttpResponseException e) {
        int status = e.getStatusCode();
        if (!(e instanceof GoogleJsonResponseException refusal) || refusal.getDetails() == null) {
            return status < 500 && status != 429;
        }
        String content = String.valueOf(e.getContent());
        return status == 401
                || content.contains("applicationNotFound")
                || (status == 403 && !content.matches("(?is).*(quota|rateLimit).*"));
    }

    private AndroidPublisher.Purchases api() throws IOException {
        if (api == null) {
            String authorization = "Bearer " + signIn();
            api = new AndroidPublisher.Builder(
                            new PortTransport(ports),
                            GsonFactory.getDefaultInstance(),
                            request -> request.getHeaders().setAuthorization(authorization))
                    .setRootUrl(urls.googleApi())
                    .setApplicationName("hanbeon")
                    .build()
                    .purchases();
        }
        return api;
    }

    /** Built from parts, because the library's {@code ServiceAccountCredentials} reads the machine's clock. */
    private String signIn() throws IOException {
        Instant now = ports.now();
        String assertion = JWT.create()
                .withIssuer(app.clientEmail())
                .withAudience("https://oauth2.googleapis.com/token")
                .withIssuedAt(now)
                .withExpiresAt(now.plusSeconds(ASSERTION_SECONDS))
                .withClaim("scope", AndroidPublisherScopes.ANDROIDPUBLISHER)
                .sign(Algorithm.RSA256(app.privateKey()));
        return new TokenRequest(
                        new PortTransport(ports),
                        GsonFactory.getDefaultInstance(),
                        new GenericUrl(urls.googleToken()),
                        "urn:ietf:params:oauth:grant-type:jwt-bearer")
                .set("assertion", assertion)
                .execute()
                .getAccessToken();
    }
}
