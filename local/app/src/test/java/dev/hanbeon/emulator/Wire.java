package dev.hanbeon.emulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.stack.cloud.Lambda;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import software.amazon.awssdk.http.AbortableInputStream;
import software.amazon.awssdk.http.ContentStreamProvider;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.http.SdkHttpResponse;

/** The SDK's HTTP layer, where a test can do to a call what AWS may and moto never does. */
final class Wire {
    /** Answers one try, usually by passing it on. */
    interface Meddler {
        Answer answer(Try call) throws IOException;
    }

    record Answer(int status, JsonNode body) {
        static Answer error(int status, String type) {
            return new Answer(status, Json.object().put("__type", type).put("message", "Injected"));
        }
    }

    /** One HTTP request. The SDK makes up to three for a call. */
    record Try(Lambda lambda, SdkHttpRequest request, JsonNode body, SdkHttpClient next) {
        String operation() {
            return request.firstMatchingHeader("X-Amz-Target").orElseThrow().replaceFirst(".*\\.", "");
        }

        /** The same for every try of a call. */
        String callId() {
            return request.firstMatchingHeader("amz-sdk-invocation-id").orElseThrow();
        }

        Answer pass() throws IOException {
            return pass(body);
        }

        Answer pass(JsonNode otherBody) throws IOException {
            byte[] bytes = Json.write(otherBody).getBytes(UTF_8);
            HttpExecuteResponse reply = next.prepareRequest(HttpExecuteRequest.builder()
                            .request(request.toBuilder()
                                    .putHeader("Content-Length", Integer.toString(bytes.length))
                                    .build())
                            .contentStreamProvider(ContentStreamProvider.fromByteArray(bytes))
                            .build())
                    .call();
            try (InputStream in = reply.responseBody().orElseGet(AbortableInputStream::createEmpty)) {
                String text = new String(in.readAllBytes(), UTF_8);
                return new Answer(reply.httpResponse().statusCode(), text.isEmpty() ? Json.object() : Json.tree(text));
            }
        }
    }

    private volatile Meddler meddler;

    /** Null leaves calls alone again. */
    void use(Meddler next) {
        meddler = next;
    }

    SdkHttpClient clientFor(Lambda lambda, SdkHttpClient real) {
        return new SdkHttpClient() {
            @Override
            public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
                Meddler current = meddler;
                return current == null ? real.prepareRequest(request) : meddled(current, lambda, request, real);
            }

            @Override
            public void close() {}
        };
    }

    private static ExecutableHttpRequest meddled(
            Meddler meddler, Lambda lambda, HttpExecuteRequest request, SdkHttpClient real) {
        return new ExecutableHttpRequest() {
            @Override
            public HttpExecuteResponse call() throws IOException {
                byte[] sent = request.contentStreamProvider()
                        .orElseThrow()
                        .newStream()
                        .readAllBytes();
                Answer answer = meddler.answer(
                        new Try(lambda, request.httpRequest(), Json.tree(new String(sent, UTF_8)), real));
                return HttpExecuteResponse.builder()
                        .response(SdkHttpResponse.builder()
                                .statusCode(answer.status())
                                .build())
                        .responseBody(AbortableInputStream.create(new ByteArrayInputStream(
                                Json.write(answer.body()).getBytes(UTF_8))))
                        .build();
            }

            @Override
            public void abort() {}
        };
    }
}
