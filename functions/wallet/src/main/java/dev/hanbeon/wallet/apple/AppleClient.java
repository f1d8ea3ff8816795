package dev.hanbeon.wallet.apple;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.apple.itunes.storekit.client.BaseAppStoreServerAPIClient;
import com.auth0.jwt.JWT;
import com.auth0.jwt.algorithms.Algorithm;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.wallet.provider.Wire;
import dev.hanbeon.wallet.setup.Setup;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Apple's client, on our transport and our clock. */
final class AppleClient extends BaseAppStoreServerAPIClient {
    private static final Duration TOKEN_LIFE = Duration.ofMinutes(5);

    private final Ports ports;
    private final String baseUrl;

    private record Received(int statusCode, Reader body) implements HttpResponseInterface {
        @Override
        public void close() {}
    }

    /** The library uses its environment only to choose a host, and {@code baseUrl} has done that. */
    AppleClient(Ports ports, Setup.AppleApp app, String baseUrl) {
        super(() -> bearerToken(app, ports.now()), com.apple.itunes.storekit.model.Environment.PRODUCTION);
        this.ports = ports;
        this.baseUrl = baseUrl;
    }

    @Override
    protected HttpResponseInterface makeRequest(
            String path,
            String method,
            Map<String, List<String>> queryParameters,
            Map<String, String> headers,
            @Nullable String contentType,
            byte @Nullable [] body)
            throws IOException {
        List<String> query = new ArrayList<>();
        new TreeMap<>(queryParameters)
                .forEach((name, values) ->
                        values.forEach(value -> query.add(name + "=" + URLEncoder.encode(value, UTF_8))));
        Map<String, String> sent = new TreeMap<>(headers);
        if (contentType != null) {
            sent.put("Content-Type", contentType);
        }
        String target = baseUrl + path + (query.isEmpty() ? "" : "?" + String.join("&", query));
        Transport.Reply reply =
                Wire.exchange(ports, method, target, sent, body == null ? null : new String(body, UTF_8));
        return new Received(reply.status(), new StringReader(reply.body()));
    }

    /** The library's own token reads the machine's clock. */
    private static String bearerToken(Setup.AppleApp app, Instant now) {
        return JWT.create()
                .withKeyId(app.keyId())
                .withIssuer(app.issuerId())
                .withAudience("appstoreconnect-v1")
                .withIssuedAt(now)
                .withExpiresAt(now.plus(TOKEN_LIFE))
                .withClaim("bid", app.bundleId())
                .sign(Algorithm.ECDSA256(app.privateKey()));
    }
}
