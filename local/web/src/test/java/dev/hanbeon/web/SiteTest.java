package dev.hanbeon.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gg.jte.Content;
import io.javalin.config.RoutesConfig;
import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SiteTest {
    private static final String HOST = "Host: localhost";
    private static HttpFront front;

    private static final class Greeting implements Site {
        @Override
        public String prefix() {
            return "/hello";
        }

        @Override
        public void addRoutes(RoutesConfig routes) {
            routes.get("/hello", context -> {
                Words words = new Words(SiteTest.class, context);
                Content body = output -> output.writeContent(words.won(-1_234_000) + " " + words.switchLink());
                String title = words.get("greeting", "<b>");
                Templates.render(context, "web/document.jte", Map.of("words", words, "title", title, "body", body));
            });
            routes.get("/hello/sdk", Policy.STRICT.allowing("script-src", "https://sdk.example")::applyTo);
        }
    }

    @BeforeAll
    static void start() throws IOException {
        front = HttpFront.bind(0);
        front.serve(null, List.of(new Greeting()));
    }

    @AfterAll
    static void stop() {
        front.close();
    }

    @Test
    void aPageEscapesTextAndAllowsNothingInline() throws IOException {
        assertThat(get("/hello", HOST))
                .contains("Hello, &lt;b&gt;", "−₩1,234,000", "default-src 'none'", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
    }

    @Test
    void aPageMayWidenItsPolicy() throws IOException {
        assertThat(get("/hello/sdk", HOST))
                .containsOnlyOnce("Content-Security-Policy")
                .contains("script-src 'self' https://sdk.example;");
    }

    @Test
    void theLinkBeatsTheCookieWhichBeatsTheBrowser() throws IOException {
        String korean = "Accept-Language: fr, ko-KR;q=0.9, en;q=0.5";
        assertThat(get("/hello", HOST, korean)).contains("안녕하세요", "−1,234,000원");
        assertThat(get("/hello", HOST, korean, "Cookie: hanbeon-lang=en")).contains("Hello");
        assertThat(get("/hello?lang=ko&q=1", HOST, "Cookie: hanbeon-lang=en"))
                .contains("안녕하세요", "hanbeon-lang=ko", "?q=1&lang=en");
        assertThat(get("/hello", HOST, "Accept-Language: -;q=")).contains("Hello");
    }

    @Test
    void otherHostsAndOriginsAreRefused() throws IOException {
        assertThat(get("/hello", "Host: shop.example"))
                .startsWith("HTTP/1.1 403")
                .doesNotContain("Hello");
        assertThat(get("/hello", HOST, "Origin: http://localhost:1")).startsWith("HTTP/1.1 403");
    }

    @Test
    void onlyFilesInTheStaticFolderAreServed() throws IOException {
        assertThat(get("/static/base.css", HOST)).startsWith("HTTP/1.1 200").contains("text/css");
        assertThat(get("/static/..%2Fstatic%2Fbase.css", HOST)).startsWith("HTTP/1.1 404");
        assertThat(get("/static/missing.css", HOST)).startsWith("HTTP/1.1 404");
    }

    private static String get(String target, String... headers) throws IOException {
        try (Socket socket = new Socket(front.url().getHost(), front.url().getPort())) {
            String head = "GET " + target + " HTTP/1.1\r\nConnection: close\r\n" + String.join("\r\n", headers);
            socket.getOutputStream().write((head + "\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
