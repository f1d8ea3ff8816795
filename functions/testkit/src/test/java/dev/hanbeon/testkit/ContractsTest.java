package dev.hanbeon.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.StockReserved;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Route;
import dev.hanbeon.platform.ports.Ports;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContractsTest {
    private static final String PATH = "/admin/toys/{name}";
    private static final String TOY = "{\"price\":1}";
    private static final String EVENT = """
            {"id":"e1","type":"payment.completed","schemaVersion":1,"occurredAt":"2027-03-01T00:00:00Z",
             "data":{"orderId":"o1","amount":1000}}""";

    private static Service toy(Route... routes) {
        return new Service("toy", List.of(FunctionSpec.http("api", List.of(routes))));
    }

    private static BiFunction<Ports, Request, Response> answering(int status, String json) {
        return (ports, request) -> Response.json(status, Json.tree(json));
    }

    private static Caller callerOf(Route route) {
        return new ServiceHarness(toy(route)).operator();
    }

    private static void assertFault(Runnable check, String words) {
        assertThatThrownBy(check::run).isInstanceOf(AssertionError.class).hasMessageContaining(words);
    }

    @Test
    void anEventMayHaveExtraFields() {
        Contracts.checkEvent(
                EVENT.replace("\"amount\"", "\"later\":true,\"amount\"").replace("\"id\"", "\"trace\":1,\"id\""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1000              | "1000"       | integer expected
            1000              | 1000.5       | integer expected
            "amount"          | "amont"      | required property 'amount'
            "id"              | "di"         | required property 'id'
            T00:00:00Z        | T00:00       | date-time
            payment.completed | payment.lost | no schema
            """)
    void anEventThatBreaksItsSchemaFails(String right, String wrong, String words) {
        assertFault(() -> Contracts.checkEvent(EVENT.replace(right, wrong)), words);
    }

    @Test
    void theHarnessChecksEveryCommittedEvent() {
        Service service = new Service(
                "toy",
                List.of(FunctionSpec.onEvent(
                        StockReserved.class,
                        (ports, event) -> ports.update(tx -> tx.emit(new PaymentCompleted(event.orderId(), -1))))));

        assertFault(() -> new ServiceHarness(service).deliver(new StockReserved("o1")), "/data/amount");
        ServiceHarness.withoutContracts(service).deliver(new StockReserved("o1"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"abc?limit=5", "%ED%95%9C%EB%B2%88", "a%2Fb", "a+b", "a%20b", "a%25b", "a%3Fb"})
    void aDescribedExchangePasses(String rest) {
        String reply = """
                {"price":5000000000,"parts":[{"price":2}],"audit":{"principal":"p","at":"2027-03-01T00:00:00.120Z"}}""";

        callerOf(Route.get(PATH, answering(200, reply)).paged())
                .get("/admin/toys/" + rest)
                .expect(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"price":"1"}                                    | schema.type
            {"price":null}                                   | schema.type
            {}                                               | schema.required
            {"price":1,"secret":2}                           | schema.additionalProperties
            {"price":1,"parts":[{"price":1,"secret":2}]}     | schema.additionalProperties
            {"price":1,"audit":{"principal":"p"}}            | schema.required
            {"price":1,"audit":{"principal":"p","at":"now"}} | date-time
            """)
    void aReplyThatBreaksItsDescriptionFails(String reply, String words) {
        assertFault(() -> callerOf(Route.get(PATH, answering(200, reply))).get("/admin/toys/a"), words);
    }

    @Test
    void anUndescribedRouteOrStatusFails() {
        Route stray = Route.get("/admin/strays", answering(200, TOY));

        assertFault(() -> callerOf(stray).get("/admin/strays"), "path.missing");
        assertFault(() -> callerOf(stray).get("/admin/strays?refused=1"), "path.missing");
        assertFault(() -> callerOf(Route.put(PATH, answering(201, TOY))).put("/admin/toys/a", ""), "status.unknown");
        ServiceHarness.withoutContracts(toy(stray))
                .operator()
                .get("/admin/strays")
                .expect(200);
    }

    @Test
    void anAcceptedRequestIsCheckedToo() {
        Caller post = callerOf(Route.post(PATH, answering(200, TOY)));
        Caller get = callerOf(Route.get(PATH, answering(200, TOY)).paged());
        Caller put = callerOf(Route.put(PATH, answering(200, TOY)));

        post.post("/admin/toys/a", "k", TOY).expect(200);
        put.put("/admin/toys/a", "{}").expect(200);
        assertFault(() -> post.post("/admin/toys/a", "k", "{\"price\":true}"), "request.body.schema.type");
        assertFault(() -> post.post("/admin/toys/a", TOY), "header.missing");
        assertFault(() -> put.put("/admin/toys/a", TOY), "body.unexpected");
        assertFault(() -> get.get("/admin/toys/long"), "maxLength");
        assertFault(() -> get.get("/admin/toys/a?limit=101"), "maximum");
        assertFault(() -> get.get("/admin/toys/a?cursor=abc"), "query.unexpected");
    }

    @Test
    void aRefusedRequestMayBeAnythingButItsProblemIsChecked() {
        Caller refusing = callerOf(Route.post(PATH, (ports, request) -> {
            throw Problem.invalid("price", "is wrong").with("ownMember", 1).retryAfter(Duration.ofSeconds(1));
        }));
        Caller mistyping = callerOf(Route.post(PATH, (ports, request) -> {
            throw Problem.invalid("price", "is wrong").with("retryable", "yes");
        }));

        refusing.post("/admin/toys/long", "{broken").expect(ErrorCode.INVALID_REQUEST);
        assertFault(() -> mistyping.post("/admin/toys/a", TOY), "schema.type");
    }

    @Test
    void declaredAndDescribedRoutesMustBeTheSameSet() {
        Route get = Route.get(PATH, answering(200, TOY)).withQuery("limit");
        Route post = Route.post(PATH, get.handler());
        Route put = Route.put(PATH, get.handler());

        Contracts.checkRoutes(toy(get, post, put));
        assertFault(() -> Contracts.checkRoutes(toy(get, post)), "PUT " + PATH + " is described but not declared");
        assertFault(
                () -> Contracts.checkRoutes(toy(get, post, put, Route.get("/admin/strays", get.handler()))),
                "GET /admin/strays is declared but not described");
        assertFault(() -> Contracts.checkRoutes(toy(get.withQuery("status"), post, put)), "?limit&status is declared");
        assertFault(() -> Contracts.checkRoutes(new Service("nameless", List.of())), "no /openapi/nameless.yaml");
    }
}
