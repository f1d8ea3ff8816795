package dev.hanbeon.wallet.google;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.api.client.http.HttpTransport;
import com.google.api.client.http.LowLevelHttpRequest;
import com.google.api.client.http.LowLevelHttpResponse;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.contracts.json.MalformedJson;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.wallet.provider.Wire;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Lets Google's libraries send through our transport, which carries text and so takes no compression. */
final class PortTransport extends HttpTransport {
    private final Ports ports;

    PortTransport(Ports ports) {
        this.ports = ports;
    }

    @Override
    protected LowLevelHttpRequest buildRequest(String method, String url) {
        Map<String, String> headers = new TreeMap<>();
        return new LowLevelHttpRequest() {
            @Override
            public void addHeader(String name, String value) {
                if (name.equalsIgnoreCase("Authorization")) {
                    headers.put("Authorization", value);
                }
            }

            @Override
            public LowLevelHttpResponse execute() throws IOException {
                ByteArrayOutputStream body = new ByteArrayOutputStream();
                if (getStreamingContent() != null) {
                    getStreamingContent().writeTo(body);
                }
                if (getContentType() != null) {
                    headers.put("Content-Type", getContentType());
                }
                return new Received(
                        Wire.exchange(ports, method, url, headers, body.size() == 0 ? null : body.toString(UTF_8)));
            }
        };
    }

    private static final class Received extends LowLevelHttpResponse {
        private final Transport.Reply reply;

        Received(Transport.Reply reply) {
            this.reply = reply;
        }

        @Override
        public InputStream getContent() {
            return new ByteArrayInputStream(reply.body().getBytes(UTF_8));
        }

        @Override
        public @Nullable String getContentEncoding() {
            return null;
        }

        @Override
        public long getContentLength() {
            return -1;
        }

        /** The library prints a stack trace for each error page that is called JSON and is not, such as a proxy's. */
        @Override
        public String getContentType() {
            return (reply.status() < 300 || isJsonObject() ? "application/json" : "text/plain") + "; charset=UTF-8";
        }

        private boolean isJsonObject() {
            try {
                return Json.tree(reply.body()).isObject();
            } catch (MalformedJson e) {
                return false;
            }
        }

        @Override
        public @Nullable String getStatusLine() {
            return null;
        }

        @Override
        public int getStatusCode() {
            return reply.status();
        }

        @Override
        public @Nullable String getReasonPhrase() {
            return null;
        }

        @Override
        public int getHeaderCount() {
            return 0;
        }

        @Override
        public String getHeaderName(int index) {
            throw new IndexOutOfBoundsException(index);
        }

        @Override
        public String getHeaderValue(int index) {
            throw new IndexOutOfBoundsException(index);
        }
    }
}
