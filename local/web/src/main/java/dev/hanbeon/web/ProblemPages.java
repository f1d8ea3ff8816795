package dev.hanbeon.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Response;
import java.nio.ByteBuffer;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** Answers what Jetty refuses by itself, such as a broken URL or oversized headers, with a problem and not a page. */
final class ProblemPages implements Request.Handler {
    @Override
    public boolean handle(Request request, org.eclipse.jetty.server.Response response, Callback callback) {
        Response problem = problemFor(response.getStatus(), request.getAttribute(ErrorHandler.ERROR_MESSAGE))
                .toResponse();
        response.setStatus(problem.status());
        problem.headers().forEach(response.getHeaders()::put);
        response.write(true, ByteBuffer.wrap(problem.body().getBytes(UTF_8)), callback);
        return true;
    }

    private static Problem problemFor(int status, @Nullable Object cause) {
        return switch (status) {
            case 404 -> Problem.notFound("route");
            case 414, 431 ->
                Problem.invalid("headers", "and the URL hold at most " + HttpFront.MAX_HEAD_BYTES + " bytes");
            case 500 -> new Problem(ErrorCode.INTERNAL_ERROR, "The cause is in the local stack's log.");
            case 503 -> new Problem(ErrorCode.TRY_AGAIN, "The local stack is starting or stopping.");
            default -> new Problem(ErrorCode.INVALID_REQUEST, "The request is not valid HTTP: " + cause + ".");
        };
    }
}
