package dev.hanbeon.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.PercentEncoding;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.URI;
import java.nio.channels.ServerSocketChannel;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The web server in front of the API and the pages. It listens on loopback only. */
public final class HttpFront implements AutoCloseable {
    public static final int MAX_HEAD_BYTES = 16 * 1024;

    private static final String LOOPBACK = "127.0.0.1";
    private static final int BACKLOG = 1024;
    private static final long MAX_DISCARDED_BYTES = 64L * 1024 * 1024;

    public interface Api {
        Response serve(Incoming request);
    }

    private final ServerSocketChannel socket;
    private @Nullable Javalin server;

    private HttpFront(ServerSocketChannel socket) {
        this.socket = socket;
    }

    /** Takes the port. Connections wait until {@link #serve}. */
    public static HttpFront bind(int port) throws BindException {
        try {
            ServerSocketChannel socket = ServerSocketChannel.open(StandardProtocolFamily.INET);
            try {
                return new HttpFront(socket.bind(
                        new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), BACKLOG));
            } catch (IOException e) {
                socket.close();
                throw e;
            }
        } catch (BindException e) {
            throw e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void serve(Api api) {
        serve(api, List.of());
    }

    /** @param api answers whatever no site owns; null serves pages only */
    public void serve(@Nullable Api api, List<Site> sites) {
        List<Site> all =
                Stream.concat(sites.stream(), Stream.of(StaticFiles.SHARED)).toList();
        server = Javalin.start(config -> configure(config, api, all));
    }

    public URI url() {
        return URI.create("http://" + LOOPBACK + ":" + socket.socket().getLocalPort());
    }

    @Override
    public void close() {
        if (server != null) {
            server.stop();
        }
    }

    private void configure(JavalinConfig config, @Nullable Api api, List<Site> sites) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.jetty.addConnector(this::connector);
        config.jetty.modifyServer(jetty -> jetty.setErrorHandler(new ProblemPages()));
        config.jetty.modifyServletContextHandler(context -> {
            context.setErrorHandler(new ProblemPages());
            context.getServletHandler().setDecodeAmbiguousURIs(true);
        });
        config.http.maxRequestSize = Request.MAX_BODY_BYTES;
        config.routes.before(context -> {
            if (api == null || sites.stream().anyMatch(site -> site.owns(context.path()))) {
                Policy.STRICT.applyTo(context);
                SameSite.require(incoming(context.req()).headers());
                // Jetty would repair bytes that are not UTF-8, and a page would then show what another id names.
                PercentEncoding.query(Objects.requireNonNullElse(context.queryString(), ""));
                return;
            }
            // The platform's router decides everything else, whatever the method or path.
            Response response = api.serve(incoming(context.req()));
            send(response, context);
            if (context.req().getContentLengthLong() > Request.MAX_BODY_BYTES) {
                flushThenDiscardBody(response, context);
            }
            context.skipRemainingHandlers();
        });
        sites.forEach(site -> site.addRoutes(config.routes));
        config.routes.exception(Problem.class, (problem, context) -> send(problem.toResponse(), context));
        config.routes.exception(Exception.class, (bug, context) -> {
            LoggerFactory.getLogger(HttpFront.class).error("A request failed", bug);
            send(new Problem(ErrorCode.INTERNAL_ERROR, "The cause is in the local stack's log.").toResponse(), context);
        });
    }

    private ServerConnector connector(Server jetty, HttpConfiguration http) {
        http.setRequestHeaderSize(MAX_HEAD_BYTES);
        // A buyer's id may hold an escaped slash or percent sign. No path is mapped to a file, so none is ambiguous.
        http.setUriCompliance(UriCompliance.UNSAFE);
        // Jetty's cache ignores case, and would hand one token's header to a request with another.
        http.setHeaderCacheCaseSensitive(true);
        ServerConnector connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
        connector.setHost(LOOPBACK);
        try {
            connector.open(socket);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return connector;
    }

    private static Incoming incoming(HttpServletRequest request) {
        Map<String, String> headers = new HashMap<>();
        for (String name : Collections.list(request.getHeaderNames())) {
            // API Gateway joins repeated headers with commas.
            headers.put(name.toLowerCase(Locale.ROOT), String.join(",", Collections.list(request.getHeaders(name))));
        }
        String query = request.getQueryString();
        String target = request.getRequestURI() + (query == null ? "" : "?" + query);
        return new Incoming(request.getMethod(), target, headers, () -> body(request));
    }

    private static byte[] body(HttpServletRequest request) {
        if (request.getContentLengthLong() <= Request.MAX_BODY_BYTES) {
            try {
                byte[] body = request.getInputStream().readNBytes(Request.MAX_BODY_BYTES + 1);
                if (body.length <= Request.MAX_BODY_BYTES) {
                    return body;
                }
            } catch (IOException | RuntimeException e) {
                throw Problem.invalid("body", "was cut short, or its chunks are broken");
            }
        }
        throw Problem.about(ErrorCode.BODY_TOO_LARGE, "body", "holds at most " + Request.MAX_BODY_BYTES + " bytes");
    }

    /** Many clients read only once they have sent everything, and closing on unread bytes would reset them first. */
    private static void flushThenDiscardBody(Response response, Context context) {
        byte[] reply = response.body().getBytes(UTF_8);
        context.result(new byte[0]).header("Connection", "close");
        context.res().setContentLength(reply.length);
        try {
            context.res().getOutputStream().write(reply);
            context.res().flushBuffer();
            context.req()
                    .getInputStream()
                    .skipNBytes(Math.min(context.req().getContentLengthLong(), MAX_DISCARDED_BYTES));
        } catch (IOException | RuntimeException clientLeft) {
            // It has read the reply, or no longer wants one.
        }
    }

    private static void send(Response response, Context context) {
        context.status(response.status());
        response.headers().forEach(context::header);
        context.header("X-Content-Type-Options", "nosniff");
        if (response.status() == ErrorCode.UNAUTHENTICATED.status()) {
            context.header("WWW-Authenticate", "Bearer");
        }
        context.result(response.body().getBytes(UTF_8));
    }
}
