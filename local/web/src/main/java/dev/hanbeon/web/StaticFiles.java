package dev.hanbeon.web;

import dev.hanbeon.platform.http.Problem;
import io.javalin.config.RoutesConfig;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Serves the resources in the folder {@code static} of a class's package.
 *
 * @param prefix such as {@code /console/static}
 */
public record StaticFiles(String prefix, Class<?> neighbour) implements Site {
    /** The base stylesheet and the icon. */
    public static final StaticFiles SHARED = new StaticFiles("/static", StaticFiles.class);

    /** The server lets ambiguous paths through for buyers' ids, so only a plain name may reach the class path. */
    private static final Pattern NAME = Pattern.compile("[a-z0-9-]+\\.(css|js|svg)");

    private static final Map<String, String> TYPES =
            Map.of("css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    @Override
    public void addRoutes(RoutesConfig routes) {
        routes.get(prefix + "/{name}", context -> {
            Matcher name = NAME.matcher(context.pathParam("name"));
            InputStream file = name.matches() ? neighbour.getResourceAsStream("static/" + name.group()) : null;
            if (file == null) {
                throw Problem.notFound("file");
            }
            context.contentType(TYPES.get(name.group(1)) + "; charset=utf-8").result(file);
        });
    }
}
