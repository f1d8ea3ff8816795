package dev.hanbeon.platform.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Route;
import dev.hanbeon.platform.ports.Ports;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouterTest {
    private static Response unused(Ports ports, Request request) {
        return Response.ok("");
    }

    private final Router router = new Router(List.of(new Service(
            "toy",
            List.of(FunctionSpec.http(
                    "api",
                    List.of(
                            Route.get("/v1/payments/{orderId}", RouterTest::unused),
                            Route.get("/v1/payments/summary", RouterTest::unused),
                            Route.post("/v1/payments/confirm", RouterTest::unused)))))));

    @Test
    void aLiteralSegmentWinsOverAParameterForItsOwnMethod() {
        assertThat(router.match("GET", "/v1/payments/summary").route().path()).isEqualTo("/v1/payments/summary");
        assertThat(router.match("GET", "/v1/payments/confirm").pathParameters())
                .isEqualTo(Map.of("orderId", "confirm"));
    }

    @Test
    void pathAndQueryAreDecodedOnceEachByItsOwnRules() {
        Router.Match match = router.match("GET", "/v1/payments/%ED%95%9C+a%2F%2541?a=1+%2B&b&&c=1&c=x=y");

        assertThat(match.pathParameters()).isEqualTo(Map.of("orderId", "한+a/%41"));
        assertThat(match.query()).isEqualTo(Map.of("a", "1 +", "b", "", "c", "1,x=y"));
    }

    @ParameterizedTest
    @CsvSource({
        "GET, '', NOT_FOUND",
        "GET, /v1/payments, NOT_FOUND",
        "GET, /v1/payments/, NOT_FOUND",
        "GET, /v1/payments/a/, NOT_FOUND",
        "DELETE, /v1/payments/a, METHOD_NOT_ALLOWED",
        "GET, /v1/payments/%zz, INVALID_REQUEST",
        "GET, /v1/payments/u%FF, INVALID_REQUEST",
        "GET, /v1/payments/%C0%AF, INVALID_REQUEST",
        "GET, /v1/payments/%ED%A0%BD, INVALID_REQUEST",
        "GET, /v1/payments/a?b=%B3%EC%C2%F7, INVALID_REQUEST",
        "GET, /v1/payments/a?%FE=1, INVALID_REQUEST",
        "GET, /v1/payments/a?b=%, INVALID_REQUEST"
    })
    void aUrlThatFitsNoRouteIsAProblem(String method, String target, ErrorCode code) {
        assertThatThrownBy(() -> router.match(method, target))
                .isInstanceOfSatisfying(
                        Problem.class, problem -> assertThat(problem.code()).isEqualTo(code));
    }
}
