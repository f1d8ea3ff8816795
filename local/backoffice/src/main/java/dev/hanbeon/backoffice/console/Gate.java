package dev.hanbeon.backoffice.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Redirect;
import io.javalin.http.Context;
import java.net.URI;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Lets in the one browser that first opens the printed link. Other users and programs of this machine can reach the
 * port too, and must not act with the operator's AWS credentials.
 */
public final class Gate {
    private final String token = secret();
    private final String session = secret();
    private final AtomicBoolean used = new AtomicBoolean();

    /** Works once, so that the browser's history and the terminal's hold nothing of use. */
    public URI link(URI server) {
        return server.resolve("/console?token=" + token);
    }

    /** Throws {@link Redirect} to take the token out of the address. */
    boolean admits(Context context) {
        // A browser shares a host's cookies between its ports, and two consoles may be open.
        String cookie = "hanbeon-console-" + context.req().getLocalPort();
        String offered = context.queryParam("token");
        boolean known = same(session, context.cookie(cookie));
        if (!known && same(token, offered) && used.compareAndSet(false, true)) {
            context.res().addHeader("Set-Cookie", cookie + "=" + session + "; Path=/console; HttpOnly; SameSite=Lax");
            known = true;
        }
        if (known && offered != null) {
            throw new Redirect(MenuItem.OVERVIEW.href());
        }
        return known;
    }

    private static boolean same(String secret, @Nullable String offered) {
        return offered != null && MessageDigest.isEqual(secret.getBytes(UTF_8), offered.getBytes(UTF_8));
    }

    private static String secret() {
        byte[] bytes = new byte[32];
        new SecureRandom().nextBytes(bytes);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
