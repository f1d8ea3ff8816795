package dev.hanbeon.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BrowserTest {
    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void aBrokenPolicyAndAPageTooWideForAPhoneAreNoticed() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String language = exchange.getRequestHeaders().getFirst("Accept-Language");
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.getResponseHeaders().add("Content-Security-Policy", "default-src 'self'");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody()
                    .write(("<p>" + language + "</p><hr width=600><script>1</script>").getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        try {
            browser.speak("ko");
            browser.open(URI.create("http://127.0.0.1:" + server.getAddress().getPort()));

            assertThat(browser.text("p")).isEqualTo("ko");
            assertThat(browser.complaints()).singleElement().asString().contains("Content Security Policy");
            assertThat(browser.scrollsSideways()).isFalse();
            browser.usePhone();
            assertThat(browser.scrollsSideways()).isTrue();
        } finally {
            server.stop(0);
        }
    }
}
