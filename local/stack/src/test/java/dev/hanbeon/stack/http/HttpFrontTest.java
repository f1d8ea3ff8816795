package dev.hanbeon.stack.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.ports.Secrets;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.stack.RunningStack;
import dev.hanbeon.stack.backend.EmbeddedBackend;
import dev.hanbeon.stack.backend.MovableClock;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.testing.ToyServices;
import dev.hanbeon.testkit.Reply;
import java.io.IOException;
import java.net.BindException;
import java.net.Socket;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HttpFrontTest {
    private static final ToyServices TOY = new ToyServices();
    private static RunningStack stack;
    private static String buyer;
    private static String operator;

    @BeforeAll
    static void start() throws IOException {
        stack = new RunningStack(options(0, null));
        buyer = bearer("{\"subject\":\"김철수\"}");
        operator = bearer("{\"subject\":\"lee\",\"operator\":true}");
    }

    @AfterAll
    static void stop() {
        stack.close();
    }

    private static RunningStack.Options options(int port, Secrets secret) {
        return new RunningStack.Options(
                TOY.all(),
                port,
                EmbeddedBackend::start,
                Settings.DEFAULTS,
                secret,
                new MovableClock(),
                (lambda, level, message, orderId, cause) -> {},
                Faults.NONE);
    }

    private static String bearer(String json) throws IOException {
        return "Authorization: Bearer "
                + send("POST /local/tokens", json).expect(200).text("token");
    }

    private static Reply send(String line, String body, String... headers) throws IOException {
        String head = Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining());
        return raw(line + " HTTP/1.1\r\nHost: localhost:1\r\nConnection: close\r\n" + head + "Content-Length: "
                + body.getBytes(UTF_8).length + "\r\n\r\n" + body);
    }

    /** A socket, because an HTTP client refuses to send most of what these tests send. */
    private static Reply raw(String request) throws IOException {
        try (Socket socket = new Socket(stack.url().getHost(), stack.url().getPort())) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream().write(request.getBytes(UTF_8));
            String[] reply = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            int status = Integer.parseInt(reply[0].substring(9, 12));
            assertThat(reply[0]).contains("Content-Type: application/" + (status < 400 ? "json" : "problem+json"));
            return new Reply(status, Map.of(), Json.tree(reply[1]));
        }
    }

    @Test
    void aTokenCarriesItsSubjectAndTextSurvives() throws IOException {
        Reply reply = send("POST /v1/echo", "{\"text\":\"녹차 🍵\"}", buyer).expect(200);
        assertThat(reply.text("principal")).isEqualTo("김철수");
        assertThat(reply.text("text")).isEqualTo("녹차 🍵");
    }

    @Test
    void anOperatorsTokenOpensAdminAndActsAsItsSubjectOnV1() throws IOException {
        assertThat(send("GET /admin/buyers/a%2Fb%25c%7C;d", "", operator)
                        .expect(200)
                        .text("buyerId"))
                .isEqualTo("a/b%c|;d");
        assertThat(send("POST /v1/echo", "{\"text\":\"a\"}", operator).text("principal"))
                .isEqualTo("lee");
    }

    @Test
    void aMissingWrongOrAlteredTokenIs401() throws IOException {
        String altered = operator.substring(0, operator.indexOf('.')) + buyer.substring(buyer.indexOf('.'));
        for (String header : List.of("Accept: */*", "Authorization: Bearer x", "Authorization: Bearer a.b", altered)) {
            send("POST /v1/echo", "{}", header).expect(ErrorCode.UNAUTHENTICATED);
            send("GET /admin/buyers/a", "", header).expect(ErrorCode.UNAUTHENTICATED);
        }
    }

    @Test
    void aBuyersTokenOnAdminIs403() throws IOException {
        send("GET /admin/buyers/a", "", buyer).expect(ErrorCode.FORBIDDEN);
    }

    @Test
    void aWebhookNeedsNoToken() throws IOException {
        send("POST /webhooks/toy", "{}").expect(200);
    }

    @ParameterizedTest
    @CsvSource({
        "GET /, NOT_FOUND",
        "GET /v1/nothing, NOT_FOUND",
        "GET //v1//echo, NOT_FOUND",
        "GET /local/nothing, NOT_FOUND",
        "GET /local/toss/nothing, NOT_FOUND",
        "GET /v1/echo, METHOD_NOT_ALLOWED",
        "BREW /v1/echo, METHOD_NOT_ALLOWED",
        "TRACE /v1/echo, METHOD_NOT_ALLOWED",
        "OPTIONS /v1/echo, METHOD_NOT_ALLOWED",
        "GET /local/tokens, METHOD_NOT_ALLOWED",
        "GET /admin/buyers/%zz, INVALID_REQUEST",
        "PUT /admin/buyers/%, INVALID_REQUEST",
        "GET /admin/buyers/u%FF, INVALID_REQUEST",
        "GET /admin/buyers/a?x=u%FE, INVALID_REQUEST",
        "GET /static/nothing?member=u%FF, INVALID_REQUEST",
        "GET /admin/buyers/%00, INVALID_REQUEST",
        "GET /admin/buyers/a?x=%zz, INVALID_REQUEST",
        "GET /../.., INVALID_REQUEST",
        "GET /a b, INVALID_REQUEST",
        "GET nothing, INVALID_REQUEST"
    })
    void aWrongMethodOrUrlIsAProblem(String line, ErrorCode code) throws IOException {
        send(line, "", operator).expect(code);
    }

    @Test
    void whatJettyRefusesIsAProblemToo() throws IOException {
        send("GET /local/health", "", "X-Big: " + "a".repeat(17_000)).expect(ErrorCode.INVALID_REQUEST);
        send("GET /" + "a".repeat(17_000), "").expect(ErrorCode.INVALID_REQUEST);
        raw("GET / HTTP/9.9\r\n\r\n").expect(ErrorCode.INVALID_REQUEST);
        raw("\u0001\u0002\r\n\r\n").expect(ErrorCode.INVALID_REQUEST);
        raw("POST /local/tokens HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n")
                .expect(ErrorCode.INVALID_REQUEST);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Content-Type: text/plain; charset=nonsense",
                "Content-Type: multipart/form-data",
                "Cookie: \"=;;",
                "Sec-WebSocket-Key: a"
            })
    void aHeaderThatNoRouteReadsIsNeverA500(String header) throws IOException {
        assertThat(send("POST /v1/echo", "{\"text\":\"a\"}", buyer, header).status())
                .isLessThan(500);
    }

    @Test
    void aClientThatSendsAllOfAnOversizedBodyBeforeItReadsGetsItsProblem() throws IOException {
        String body = "{\"text\":\"" + "x".repeat(20_000_000) + "\"}";
        send("POST /v1/echo", body, buyer).expect(ErrorCode.BODY_TOO_LARGE);
        send("POST /v1/echo", body).expect(ErrorCode.UNAUTHENTICATED);
    }

    @Test
    void anOversizedBodyIs413BeforeItHasAllBeenSent() throws IOException {
        String head = "POST /v1/echo HTTP/1.1\r\nHost: localhost\r\n" + buyer + "\r\n";
        raw(head + "Content-Length: 9999999999\r\n\r\n{").expect(ErrorCode.BODY_TOO_LARGE);
        raw(head + "Transfer-Encoding: chunked\r\n\r\nfffffff\r\n" + " ".repeat(Request.MAX_BODY_BYTES + 1))
                .expect(ErrorCode.BODY_TOO_LARGE);
        String json = "{\"text\":\"a\"}";
        send("POST /v1/echo", json + " ".repeat(Request.MAX_BODY_BYTES - json.length()), buyer)
                .expect(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /local/tokens            | {                                | body
            /local/tokens            | {}                               | subject
            /local/tokens            | {"subject":"a","operator":"yes"} | operator
            /local/tokens            | {"subject":"a","admin":true}     | admin
            /local/clock/advance     | {"seconds":-1}                   | seconds
            /local/clock/advance     | {"seconds":1.5}                  | seconds
            /local/clock/advance     | {"seconds":2678401}              | seconds
            /local/toss/authenticate | [[                               | body
            """)
    void badInputToALocalRouteNamesItsField(String path, String body, String field) throws IOException {
        assertThat(send("POST " + path, body).expect(ErrorCode.INVALID_REQUEST).text("field"))
                .isEqualTo(field);
    }

    @Test
    void aPageOnAnotherSiteCannotDriveIt() throws IOException {
        for (String origin : List.of("https://shop.example", "null", "http://localhost:2")) {
            send("POST /local/tokens", "{\"subject\":\"a\"}", "Origin: " + origin)
                    .expect(ErrorCode.FORBIDDEN);
        }
        raw("GET /local/health HTTP/1.1\r\nHost: localhost.example\r\nConnection: close\r\n\r\n")
                .expect(ErrorCode.FORBIDDEN);
        send("GET /local/health", "", "Origin: http://localhost:1").expect(200);
    }

    @Test
    void anAdvanceAnswersOnceTheRetriesThatItPassedHaveRun() throws IOException {
        TOY.onReserved = (ports, orderId) -> {
            throw new IllegalStateException("poison");
        };
        Instant before = Instant.parse(send("GET /local/health", "").text("now"));
        send("POST /v1/reserve/a", "", buyer).expect(200);
        Instant after = Instant.parse(
                send("POST /local/clock/advance", "{\"seconds\":600}").text("now"));

        assertThat(after).isAfterOrEqualTo(before.plusSeconds(600));
        Reply letters = send("GET /local/dead-letters", "").expect(200);
        assertThat(letters.text("items/0/consumer")).isEqualTo("on-stock-reserved");
        assertThat(letters.text("items/0/exception")).contains("poison");
    }

    @Test
    void aPaymentCanBeAuthenticatedAtTheSimulator() throws IOException {
        String payment = "{\"orderId\":\"order-1\",\"orderName\":\"녹차\",\"amount\":1000}";
        String key = send("POST /local/toss/authenticate", payment).expect(200).text("paymentKey");

        assertThat(stack.toss().orElseThrow().books().payment(key).orElseThrow().orderName())
                .isEqualTo("녹차");
        assertThat(send("GET /local/toss/payments?orderId=order-1", "").text("0/paymentKey"))
                .isEqualTo(key);
        assertThat(send("POST /local/toss/authenticate", "{}")
                        .expect(ErrorCode.INVALID_REQUEST)
                        .text("detail"))
                .contains("orderId");
    }

    @Test
    void aBusyPortIsRefused() {
        assertThatThrownBy(() -> new RunningStack(options(stack.url().getPort(), null)))
                .isInstanceOf(BindException.class);
    }
}
