package dev.hanbeon.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RequestTest {
    private enum Kind {
        FIXED
    }

    private record Item(String sku, long quantity) {}

    private record Order(List<Item> items, String name, Instant at, boolean gift, Kind kind, List<String> codes) {}

    private static final Route ROUTE = Route.post("/v1/orders", (ports, request) -> Response.ok(""));

    private static Order read(byte[] bytes) {
        Request request = new Request(ROUTE.key(), Map.of(), Map.of(), Map.of(), bytes, "kim");
        request.admit(ROUTE);
        return request.body(body -> new Order(
                body.objects(
                        "items", 1, 2, item -> new Item(item.text("sku", Text.SKU), item.integer("quantity", 1, 99))),
                body.optionalText("name", Text.line(5)),
                body.optionalTime("at"),
                body.flag("gift", false),
                body.has("kind") ? body.choice("kind", Kind.class) : null,
                body.texts("codes", 0, 2, Text.SKU)));
    }

    private static String withQuantity(String quantity) {
        return "{'items':[{'sku':'A','quantity':1},{'sku':'B','quantity':" + quantity + "}]}";
    }

    private static String with(String field) {
        return "{'items':[{'sku':'A','quantity':1}]," + field + "}";
    }

    private static byte[] bytes(String singleQuoted) {
        return singleQuoted.replace('\'', '"').getBytes(UTF_8);
    }

    private static JsonNode refusal(byte[] body, ErrorCode code, String field) {
        Problem problem = assertThrows(Problem.class, () -> read(body));
        Response response = problem.toResponse();
        JsonNode json = Json.tree(response.body());
        assertThat(problem.code()).isEqualTo(code);
        assertThat(response.headers()).containsEntry("Content-Type", "application/problem+json");
        assertThat(json.path("field").asText()).isEqualTo(field);
        return json;
    }

    private static Stream<Arguments> each(String field, UnaryOperator<String> body, String... values) {
        return Stream.of(values).map(value -> arguments(field, body.apply(value)));
    }

    private static Stream<Arguments> eachValue(String field, String... values) {
        return each(field, value -> with("'" + field + "':" + value), values);
    }

    static Stream<Arguments> badBodies() {
        return Stream.of(
                        each(
                                "body",
                                body -> body,
                                "{",
                                "nonsense",
                                "null",
                                "[]",
                                "7",
                                "{} {}",
                                "{'a':1,}",
                                "{'a':NaN}",
                                "{'a':01}",
                                "[".repeat(100_000),
                                "{'a':".repeat(17) + "1" + "}".repeat(17),
                                withQuantity("9".repeat(5000)),
                                with("'items':[]")),
                        each(
                                "items",
                                body -> body,
                                "",
                                " ",
                                "{}",
                                "{'items':null}",
                                "{'items':[]}",
                                "{'items':{}}",
                                "{'items':[{},{},{}]}"),
                        each("items[0]", item -> "{'items':[" + item + "]}", "null", "1", "[]"),
                        each(
                                "items[0].sku",
                                sku -> "{'items':[{'sku':" + sku + "}]}",
                                "null",
                                "1",
                                "''",
                                "'a/b'",
                                "'a b'",
                                "'" + "a".repeat(65) + "'"),
                        each(
                                "items[1].quantity",
                                RequestTest::withQuantity,
                                "0",
                                "-1",
                                "100",
                                "1.5",
                                "1.0",
                                "1e1",
                                "1e999999999999",
                                "'1'",
                                "null",
                                "true",
                                "4294967297",
                                "18446744073709551617"),
                        each("items[1].price", RequestTest::withQuantity, "1,'price':1"),
                        eachValue("fee", "3000", "null"),
                        eachValue(
                                "name",
                                "null",
                                "''",
                                "' '",
                                "'123456'",
                                "'a\\nb'",
                                "'\\u0000'",
                                "'\\ud83d'",
                                "'\\uffff'",
                                "[]"),
                        eachValue(
                                "at",
                                "1",
                                "null",
                                "'2027-01-31'",
                                "'2027-01-31T09:00:00'",
                                "'2027-02-30T09:00:00Z'",
                                "'+99999-01-01T00:00:00Z'"),
                        eachValue("gift", "1", "'true'", "null"),
                        eachValue("kind", "'fixed'", "0", "{}"),
                        eachValue("codes", "null", "'A'"),
                        each("codes[1]", code -> with("'codes':['A'," + code + "]"), "null", "1"))
                .flatMap(cases -> cases);
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("badBodies")
    void aBadBodyIsA400ThatNamesTheField(String field, String body) {
        refusal(bytes(body), ErrorCode.INVALID_REQUEST, field);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ff", "c0af", "ed959c80", "eda0bd", "c7d1b1db"})
    void invalidUtf8IsRefusedAndNotRepaired(String hex) {
        byte[] body = HexFormat.of().parseHex("7b226e616d65223a22" + hex + "227d");

        assertThat(refusal(body, ErrorCode.INVALID_REQUEST, "body")
                        .path("detail")
                        .asText())
                .contains("UTF-8");
    }

    @Test
    void aBodyMayHold256KibAndNoMore() {
        String largest = "%-262144s".formatted(withQuantity("1"));

        assertThat(read(bytes(largest)).items()).hasSize(2);
        refusal(bytes(largest + " "), ErrorCode.BODY_TOO_LARGE, "body");
    }

    @Test
    void aRefusalGivesItsBoundsAsNumbers() {
        JsonNode number = refusal(bytes(withQuantity("100")), ErrorCode.INVALID_REQUEST, "items[1].quantity");
        JsonNode list = refusal(bytes("{'items':[]}"), ErrorCode.INVALID_REQUEST, "items");
        JsonNode text = refusal(bytes(with("'name':'123456'")), ErrorCode.INVALID_REQUEST, "name");

        assertThat(List.of(number.path("min"), number.path("max"), list.path("max"), text.path("maxLength")))
                .hasToString("[1, 99, 2, 5]");
    }

    @Test
    void aNameIsComposedBeforeItIsMeasured() {
        assertThat(read(bytes(with("'name':'" + "\u1102\u1169\u11A8".repeat(5) + "'")))
                        .name())
                .isEqualTo("녹녹녹녹녹");
    }

    @Test
    void aRepeatedFieldIsNamed() {
        JsonNode problem = refusal(bytes(with("'gift':true,'gift':false")), ErrorCode.INVALID_REQUEST, "body");

        assertThat(problem.path("detail").asText()).contains("gift");
    }

    @Test
    void aLongUnknownNameIsCutBetweenCharacters() {
        refusal(bytes(with("'a" + "😀".repeat(300) + "':1")), ErrorCode.INVALID_REQUEST, "a" + "😀".repeat(199));
    }

    @Test
    void koreanAndEmojiSurviveAndCountAsOneCharacterEach() {
        Order order = read(bytes("{'items':[{'sku':'사과-1','quantity':99}],'name':'한 번😀😀','gift':true,'kind':'FIXED',"
                + "'at':'2027-01-31T09:00:00.1239+09:00','codes':['A']}"));

        assertThat(order)
                .isEqualTo(new Order(
                        List.of(new Item("사과-1", 99)),
                        "한 번😀😀",
                        Instant.parse("2027-01-31T00:00:00.123Z"),
                        true,
                        Kind.FIXED,
                        List.of("A")));
    }

    @Test
    void aBuyerSeesOnlyTheirOwnAndAnOperatorEverything() {
        Map<String, String> path = Map.of("buyerId", "lee", "orderId", "not an id");
        Request buyer = new Request("GET /v1/orders", path, Map.of(), Map.of(), new byte[0], "kim");
        Request operator = new Request("GET /admin/orders", path, Map.of(), Map.of(), new byte[0], "arn");

        assertThat(List.of(buyer.maySee("kim"), buyer.maySee("lee"), operator.maySee("lee")))
                .containsExactly(true, false, true);
        assertThat(List.of(buyer.buyerId(), operator.buyerId())).containsExactly("kim", "lee");
        assertThatThrownBy(buyer::orderId).hasMessage("There is no such order.");
    }
}
