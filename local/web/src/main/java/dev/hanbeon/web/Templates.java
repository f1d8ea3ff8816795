package dev.hanbeon.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.Content;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.Map;

/** The templates under {@code src/main/jte}, which the build compiles. They escape whatever they print. */
public final class Templates {
    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

    private Templates() {}

    /** @param name such as {@code console/order.jte} */
    public static void render(Context context, String name, Map<String, ?> parameters) {
        StringOutput page = new StringOutput();
        ENGINE.render(name, new HashMap<String, Object>(parameters), page);
        context.contentType("text/html; charset=utf-8").result(page.toString().getBytes(UTF_8));
    }

    /** Another module's templates cannot call ours by name, as each module compiles its own. */
    public static Content document(Words words, String title, Content head, Content body) {
        return page -> ENGINE.render(
                "web/document.jte", Map.of("words", words, "title", title, "head", head, "body", body), page);
    }

    public static Content languageSwitch(Words words) {
        return page -> ENGINE.render("web/languageSwitch.jte", Map.of("words", words), page);
    }
}
