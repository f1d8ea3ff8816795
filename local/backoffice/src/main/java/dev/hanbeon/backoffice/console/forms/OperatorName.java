package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.client.ApiConnection.path;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hanbeon.platform.http.Text;
import io.javalin.http.Context;
import java.net.URLDecoder;

/** The operator's name, which a cookie keeps from one form to the next. */
public final class OperatorName {
    private static final String COOKIE = "hanbeon-actor";

    private OperatorName() {}

    public static void remember(Context context, String name) {
        if (Text.ACTOR.allows(name)) {
            context.res()
                    .addHeader(
                            "Set-Cookie",
                            COOKIE + path("={}", name) + "; Path=/console; Max-Age=31536000; HttpOnly; SameSite=Lax");
        }
    }

    public static String remembered(Context context) {
        String user = System.getProperty("user.name", "");
        String cookie = context.cookie(COOKIE);
        try {
            return cookie == null ? user : URLDecoder.decode(cookie, UTF_8);
        } catch (IllegalArgumentException garbled) {
            return user;
        }
    }
}
