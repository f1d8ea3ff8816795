package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The console in front of an API that refuses whatever it is told to. */
class BrokenApiTest {
    private static final String ENGLISH = "The service says this in English";

    private record Answer(int status, String body) {}

    private static final List<String> CALLS = new CopyOnWriteArrayList<>();
    private static final AtomicReference<Answer> ANSWER = new AtomicReference<>();
    private static HttpServer api;
    private static Visitor visitor;

    @BeforeAll
    static void start() throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        api = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        api.createContext("/", exchange -> {
            String target = exchange.getRequestURI().toString();
            Answer answer = target.equals("/local/tokens") ? new Answer(200, "{\"token\":\"t\"}") : ANSWER.get();
            CALLS.add(target);
            byte[] body = answer.body().getBytes(StandardCharsets.UTF_8);
            // Spares the test the client's pauses between tries.
            exchange.getResponseHeaders().add("Retry-After", "0");
            exchange.sendResponseHeaders(answer.status(), body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        api.start();
        URI url = URI.create("http://127.0.0.1:" + api.getAddress().getPort());
        visitor = new Visitor(new Console(HanbeonClient.local(url), InstantSource.fixed(Instant.EPOCH), null));
        visitor.language = "ko";
    }

    @AfterAll
    static void stop() {
        visitor.close();
        api.stop(0);
    }

    @ParameterizedTest
    @EnumSource
    void noEnglishOfTheApiReachesAKoreanPage(ErrorCode code) {
        for (String field : List.of("price", "elsewhere")) {
            Map<String, String> problem =
                    Map.of("code", code.name(), "title", code.title(), "detail", ENGLISH, "field", field);
            ANSWER.set(new Answer(code.status(), Json.write(problem)));

            Visitor.Seen form = visitor.open("/console/do/add-product").send("sku", "A", "name", "차", "price", "1");

            for (Visitor.Seen seen : List.of(form, visitor.attempt("/console/coupons"), visitor.attempt("/console"))) {
                assertThat(seen.text(".notice, .mistake"))
                        .containsPattern("[가-힣]")
                        .doesNotContainPattern("[a-z]{2}")
                        .doesNotContain("API가 요청을 거절했습니다");
            }
        }
    }

    @Test
    void aReplyThatLacksAFieldIsAnErrorAndNotABlank() {
        ANSWER.set(new Answer(200, "{\"items\":[{\"sku\":\"tea\",\"onHand\":7}]}"));

        Visitor.Seen stock = visitor.attempt("/console/stock?lang=en");

        assertThat(stock.status).isEqualTo(502);
        assertThat(stock.text(".notice")).contains("available");
    }

    @Test
    void theOverviewOfAnApiThatIsDownGivesUpEarlyAndSaysSoOnce() {
        ANSWER.set(new Answer(502, "{\"message\":\"Bad Gateway\"}"));
        CALLS.clear();

        Visitor.Seen overview = visitor.attempt("/console");

        assertThat(overview.html.select(".notice").eachText())
                .containsExactly("API에 연결할 수 없거나 API에 문제가 있습니다. 응답 코드: 502");
        assertThat(CALLS)
                .filteredOn(call -> call.startsWith("/admin/dead-letters"))
                .hasSize(2);
    }
}
