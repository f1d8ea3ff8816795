package dev.hanbeon.wallet.google;

import com.google.api.client.http.HttpTransport;
import com.google.api.client.http.LowLevelHttpRequest;
import com.google.api.client.http.LowLevelHttpResponse;
import com.google.api.client.testing.http.MockLowLevelHttpRequest;
import com.google.api.client.testing.http.MockLowLevelHttpResponse;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.contracts.json.MalformedJson;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.wallet.provider.Wire;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/**
 * Lets Google's libraries send through our transport, which carries text and so takes no compression. The library's two
 * "mock" classes fake nothing here: they hold a real request and its real response in memory.
 */
final class PortTransport extends HttpTransport {
    private final Ports ports;

    PortTransport(Ports ports) {
        this.ports = ports;
    }

    @Override
    protected LowLevelHttpRequest buildRequest(String method, String url) {
        return new MockLowLevelHttpRequest(url) {
            @Override
            public LowLevelHttpResponse execute() throws IOException {
                Map<String, String> headers = new TreeMap<>();
                getHeaderValues("Authorization").forEach(value -> headers.put("Authorization", value));
                if (getContentType() != null) {
                    headers.put("Content-Type", getContentType());
                }
                String body = getContentAsString();
                return responseOf(Wire.exchange(ports, method, url, headers, body.isEmpty() ? null : body));
            }
        };
    }

    private static LowLevelHttpResponse responseOf(Transport.Reply reply) {
        // The library prints a stack trace for each error page that is called JSON and is not, such as a proxy's.
        String type = reply.status() < 300 || isJsonObject(reply.body()) ? "application/json" : "text/plain";
        return new MockLowLevelHttpResponse()
                .setStatusCode(reply.status())
                .setContentType(type + "; charset=UTF-8")
                .setContent(reply.body());
    }

    private static boolean isJsonObject(String body) {
        try {
            return Json.tree(body).isObject();
        } catch (MalformedJson e) {
            return false;
        }
    }
}
