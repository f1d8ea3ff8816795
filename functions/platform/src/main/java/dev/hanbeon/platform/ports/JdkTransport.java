package dev.hanbeon.platform.ports;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The real transport. It connects on first use, and follows no redirect. */
public final class JdkTransport implements Transport {
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @Override
    public Optional<Reply> exchange(Call call) {
        HttpRequest.Builder request = HttpRequest.newBuilder(call.uri())
                .timeout(call.timeout())
                .method(
                        call.method(),
                        call.body() == null
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofString(call.body()));
        call.headers().forEach(request::header);
        // The request's own timeout can end at the headers, so the future bounds the body as well.
        CompletableFuture<HttpResponse<String>> pending =
                client.sendAsync(request.build(), head -> new BoundedBody(call.maxReplyBytes()));
        try {
            HttpResponse<String> response = pending.get(call.timeout().toMillis(), TimeUnit.MILLISECONDS);
            return Optional.of(new Reply(response.statusCode(), response.body()));
        } catch (ExecutionException | TimeoutException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        } finally {
            pending.cancel(true);
        }
    }
}
