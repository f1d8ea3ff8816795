package dev.hanbeon.wallet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.ProviderRequest;
import dev.hanbeon.simulators.stores.AppStoreSimulator;
import dev.hanbeon.simulators.stores.GooglePlaySimulator;
import dev.hanbeon.simulators.stores.SimulatedStore;
import dev.hanbeon.simulators.stores.StoreFault;
import dev.hanbeon.simulators.stores.StoreKeys;
import dev.hanbeon.simulators.stores.StoreOperation;
import dev.hanbeon.simulators.stores.StoreQuirk;
import dev.hanbeon.simulators.stores.StoreWebhook;
import dev.hanbeon.simulators.stores.WalletSecret;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import dev.hanbeon.wallet.points.PointsEntry;
import dev.hanbeon.wallet.provider.Platform;
import java.net.URI;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** The wallet with both simulated stores behind its transport, and one product of 100 points. */
final class Shop {
    static final StoreKeys KEYS = StoreKeys.mint(1);
    static final String BUNDLE = WalletSecret.BUNDLE;
    static final String PRODUCT = "points_100";

    final ServiceHarness harness = new ServiceHarness(WalletService.DECLARATION);
    final Caller operator = harness.operator();
    final GooglePlaySimulator google;
    final AppStoreSimulator apple;

    /** Runs once, after the next purchase lookup is answered and before the wallet sees the answer. */
    final AtomicReference<Runnable> duringNextLookup = new AtomicReference<>();

    private final AtomicInteger keys = new AtomicInteger();

    Shop(StoreQuirk... quirks) {
        this(Duration.ZERO, quirks);
    }

    Shop(Duration aheadOfGoogle, StoreQuirk... quirks) {
        google = new GooglePlaySimulator(
                InstantSource.offset(harness.clock(), aheadOfGoogle.negated()), 1, KEYS, Set.of(quirks));
        apple = new AppStoreSimulator(harness.clock(), 2, KEYS, Set.of(quirks));
        harness.use(this::exchange);
        configure(secret -> {});
        price(PRODUCT, 100);
    }

    static ObjectNode secret() {
        return WalletSecret.of(
                KEYS,
                URI.create("http://127.0.0.1:1"),
                URI.create("http://127.0.0.1:2"),
                URI.create("http://127.0.0.1:3"));
    }

    static ObjectNode app(String name, String bundle) {
        return WalletSecret.app(KEYS, name, bundle);
    }

    void configure(Consumer<ObjectNode> change) {
        ObjectNode secret = secret();
        change.accept(secret);
        String text = secret.toString();
        harness.useSecrets(name -> text);
    }

    SimulatedStore store(Platform platform) {
        return platform == Platform.GOOGLE ? google : apple;
    }

    void price(String productId, long points) {
        operator.put("/admin/wallet/products/" + productId, "{\"points\":" + points + "}")
                .expect(200);
    }

    String tokenOf(String member) {
        return harness.buyer(member).get("/v1/wallet").text("storeAccountToken");
    }

    long balance(String member) {
        return harness.buyer(member).get("/v1/wallet").number("balance");
    }

    /** A paid purchase with the member's account token, or with none for null. */
    String buy(Platform platform, String member, int quantity) {
        return store(platform).purchase(BUNDLE, PRODUCT, quantity, member == null ? null : tokenOf(member));
    }

    static ObjectNode claim(Platform platform, String receipt) {
        return Json.object()
                .put("platform", platform.id())
                .put("productId", PRODUCT)
                .put("receipt", receipt);
    }

    Reply charge(String member, Platform platform, String receipt) {
        return charge(member, claim(platform, receipt));
    }

    Reply charge(String member, ObjectNode claim) {
        return harness.buyer(member).post("/v1/wallet/charges", claim.toString());
    }

    Reply notify(Platform platform, StoreWebhook webhook) {
        return harness.buyer(null)
                .send(
                        "POST",
                        "/webhooks/" + platform.id(),
                        webhook.headers(),
                        webhook.body().getBytes(UTF_8));
    }

    Reply move(String member, String how, long points) {
        return move(member, how, points, "key-" + keys.incrementAndGet());
    }

    Reply move(String member, String how, long points, String key) {
        return operator.post(
                "/admin/wallets/" + member + "/" + how,
                key,
                "{\"points\":" + points + ",\"reason\":\"test\",\"actor\":\"ops\"}");
    }

    /** Oldest first, such as {@code PURCHASE 100}. */
    List<String> entries(String member) {
        return harness.all(PointsEntry.TYPE).stream()
                .filter(entry -> entry.buyerId().equals(member))
                .sorted(Comparator.comparing(PointsEntry::sequence))
                .map(entry -> entry.type() + " " + entry.points())
                .toList();
    }

    JsonNode ledger(String status) {
        return operator.get("/admin/wallet/purchases?status=" + status)
                .expect(200)
                .json()
                .path("items");
    }

    Reply act(String purchaseId, String action, String body) {
        return operator.post("/admin/wallet/purchases/" + purchaseId + "/" + action, body);
    }

    long calls(Platform platform, StoreOperation operation) {
        return store(platform).calls().stream()
                .filter(call -> call.operation() == operation)
                .count();
    }

    void takeDown(Platform platform, StoreOperation operation) {
        store(platform)
                .script(StoreFault.before(operation, StoreFault.Symptom.SERVER_ERROR)
                        .always());
    }

    /** Runs the timers alone, so that recovery cannot hide what a webhook failed to do. */
    void timersAfter(Duration wait) {
        harness.clock().advance(wait);
        harness.sweep("sweep");
    }

    double gauge(Metric metric, String kind) {
        List<Double> values = harness.measured(metric, kind);
        return values.get(values.size() - 1);
    }

    private Optional<Transport.Reply> exchange(Transport.Call call) {
        URI uri = call.uri();
        assertThat(uri.getHost()).isEqualTo("127.0.0.1");
        ProviderRequest request = new ProviderRequest(
                call.method(),
                uri.getRawPath() + (uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery()),
                call.headers(),
                Objects.requireNonNullElse(call.body(), ""));
        Outcome outcome = switch (uri.getPort()) {
            case 1 -> google.handle(request);
            case 2 -> apple.handle(request);
            default -> apple.handleSandbox(request);
        };
        if (uri.getPath().matches(".*/(productsv2|transactions)/.*")) {
            Optional.ofNullable(duringNextLookup.getAndSet(null)).ifPresent(Runnable::run);
        }
        return outcome instanceof Outcome.Reply reply
                ? Optional.of(new Transport.Reply(reply.status(), reply.body()))
                : Optional.empty();
    }
}
