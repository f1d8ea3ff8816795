package dev.hanbeon.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.core.exception.SdkClientException;

class ApiConnectionTest extends StubApiTest {
    @Test
    void whatArrivesCarriesTheSignatureThatAwsWouldCompute() throws Exception {
        client.post(ApiConnection.path("/admin/stock/{}/adjustments", "차:1"), Map.of("reason", "입고"), "key-1");
        answer(200, "{'items': []}");
        client.page(ApiConnection.path("/admin/orders?merchantOrderId={}", "a b+c&d*"), 5, null);

        assertSigned(seen.get(0), "/admin/stock/%25EC%25B0%25A8%253A1/adjustments", "");
        assertSigned(seen.get(1), "/admin/orders", "limit=5&merchantOrderId=a%20b%2Bc%26d%2A");
        assertThat(seen.get(0).uri().getPath()).isEqualTo("/admin/stock/차:1/adjustments");
        assertThat(seen.get(1).uri().getRawQuery()).isEqualTo("merchantOrderId=a%20b%2Bc%26d%2A&limit=5");
    }

    /** Signature Version 4 by hand, so that the SDK is not its own judge. */
    private static void assertSigned(Seen request, String canonicalPath, String canonicalQuery) throws Exception {
        String authorization = request.headers().getFirst("Authorization");
        String names = authorization.replaceFirst(".*SignedHeaders=([^,]+),.*", "$1");
        assertThat(names).contains("host", "x-amz-date", "x-amz-security-token");
        String headers = Stream.of(names.split(";"))
                .map(name -> name + ":" + String.join(",", request.headers().get(name)) + "\n")
                .collect(Collectors.joining());
        String time = request.headers().getFirst("X-Amz-Date");
        String scope = time.substring(0, 8) + "/ap-northeast-2/execute-api/aws4_request";
        String canonical = String.join(
                "\n", request.method(), canonicalPath, canonicalQuery, headers, names, sha256(request.body()));
        List<String> chain = new ArrayList<>(List.of(scope.split("/")));
        chain.add(String.join("\n", "AWS4-HMAC-SHA256", time, scope, sha256(canonical)));
        byte[] key = "AWS4secret".getBytes(UTF_8);
        for (String link : chain) {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key, "HmacSHA256"));
            key = mac.doFinal(link.getBytes(UTF_8));
        }
        assertThat(authorization)
                .contains("Credential=AKID/" + scope)
                .endsWith("Signature=" + HexFormat.of().formatHex(key));
    }

    private static String sha256(String text) throws Exception {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    }

    @Test
    void aKeyedWriteIsRepeatedUnderTheSameKey() {
        answer(0, "");
        answer(503, "{'message':'Service Unavailable'}");
        replies.add(new Canned(429, "{}", "3"));
        client.post("/admin/orders", Map.of(), "key-1");
        assertThat(seen)
                .hasSize(4)
                .allMatch(
                        request -> request.headers().getFirst("Idempotency-Key").equals("key-1"));
        assertThat(pauses).isSorted().last().isEqualTo(Duration.ofSeconds(3));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 500, 503, 504})
    void aWriteWithoutAKeyIsNotRepeatedWhenItMayHaveHappened(int status) {
        answer(status, "<html>");
        assertThatThrownBy(() -> client.post("/admin/x", Map.of())).hasMessageContaining("may have taken effect");
        assertThat(seen).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "429|{}|true",
                "403|{}|true",
                "503|{'code':'TRY_AGAIN'}|true",
                "422|{'code':'REFUND_EXCEEDS_BALANCE'}|false"
            })
    void aWriteInDoubtStaysInDoubtUntilTheServiceSaysOtherwise(int status, String body, boolean inDoubt) {
        answer(504, "{}");
        IntStream.range(0, 4).forEach(i -> answer(status, body));
        assertThatThrownBy(() -> client.post("/admin/x", Map.of(), "key-1"))
                .isInstanceOfSatisfying(
                        ApiException.class, e -> assertThat(e.outcomeUnknown()).isEqualTo(inDoubt));
    }

    @Test
    void aWriteWhoseCommitTheServiceCouldNeverConfirmIsInDoubt() {
        IntStream.range(0, 5).forEach(i -> answer(503, "{'code':'TRY_AGAIN'}"));
        assertThatThrownBy(() -> client.post("/admin/x", Map.of(), "key-1"))
                .isInstanceOfSatisfying(
                        ApiException.class, e -> assertThat(e.outcomeUnknown()).isTrue());
    }

    @Test
    void anyWriteIsRepeatedWhenThrottledOrAskedTo() {
        answer(429, "{'message':'Too Many Requests'}");
        answer(503, "{'code':'TRY_AGAIN'}");
        client.post("/admin/x", Map.of());
        assertThat(seen).hasSize(3);
    }

    @Test
    void retriesEndAndALongWaitIsLeftToTheCaller() {
        IntStream.range(0, 5).forEach(i -> answer(429, "{}"));
        assertThatThrownBy(() -> client.get("/admin/x")).hasMessageContaining("429");
        replies.add(new Canned(429, "{}", "600"));
        assertThatThrownBy(() -> client.get("/admin/x"))
                .isInstanceOfSatisfying(
                        ApiException.class, e -> assertThat(e.retryAfter()).contains(Duration.ofMinutes(10)));
        assertThat(seen).hasSize(6);
    }

    @Test
    void aProblemKeepsItsCodeAndMembersAndIsNotRepeated() {
        answer(503, "{'code':'PROVIDER_MISCONFIGURED','detail':'Toss refuses\\nthe key.','extra':3}");
        assertThatThrownBy(() -> client.get("/admin/x"))
                .hasMessage("GET /admin/x answered 503 PROVIDER_MISCONFIGURED: Toss refuses the key.")
                .isInstanceOfSatisfying(
                        ApiException.class,
                        e -> assertThat(e.problem().path("extra").asInt()).isEqualTo(3));
    }

    @Test
    void theGatewaysOwnRefusalsSayWhatToCheck() {
        answer(403, "{'message':'Forbidden'}");
        answer(404, "{'message':'Not Found'}");
        answer(404, "{'code':'NOT_FOUND'}");
        answer(200, "<html>");
        assertThatThrownBy(() -> client.find("/admin/x")).hasMessageContaining("admin policy");
        assertThatThrownBy(() -> client.find("/admin/x")).hasMessageContaining("no such route");
        assertThat(client.find("/admin/x")).isEmpty();
        assertThatThrownBy(() -> client.find("/admin/x")).hasMessageContaining("Is that a Hanbeon API?");
    }

    @Test
    void aListGoesOnPastAnEmptyPageAndFetchesOnlyWhatIsRead() {
        answer(200, "{'items':[1],'next':'c1'}");
        answer(200, "{'items':[],'next':'c2'}");
        answer(200, "{'items':[2,3]}");
        assertThat(client.list("/admin/orders?status=PAID").map(JsonNode::asInt))
                .containsExactly(1, 2, 3);
        assertThat(seen.get(2).uri().getQuery()).isEqualTo("status=PAID&limit=100&cursor=c2");

        answer(200, "{'items':[1],'next':'c1'}");
        assertThat(client.list("/admin/orders").limit(1).toList()).hasSize(1);
        assertThat(seen).hasSize(4);
    }

    @Test
    void aRestartedLocalStackIsAskedForANewToken() {
        answer(200, "{'token':'old'}");
        answer(401, "{'code':'UNAUTHENTICATED'}");
        answer(200, "{'token':'new'}");
        ApiConnection.local(url).get("/admin/x");
        assertThat(seen.get(3).headers().getFirst("Authorization")).isEqualTo("Bearer new");
    }

    @Test
    void withoutCredentialsNothingIsSent() {
        ApiConnection anonymous = ApiConnection.signed(url, "ap-northeast-2", () -> {
            throw SdkClientException.create("none");
        });
        assertThatThrownBy(() -> anonymous.get("/admin/x"))
                .isInstanceOf(ApiException.class)
                .hasMessageContaining("AWS_PROFILE");
        assertThat(seen).isEmpty();
    }
}
