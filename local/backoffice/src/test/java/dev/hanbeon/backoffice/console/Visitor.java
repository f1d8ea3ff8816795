package dev.hanbeon.backoffice.console;

import static dev.hanbeon.client.ApiConnection.path;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.web.HttpFront;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;

/** Serves a console, and uses it as a browser without scripts would. */
final class Visitor implements AutoCloseable {
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();
    private final HttpFront front;

    String language = "en";

    final class Seen {
        final int status;
        final URI url;
        final Document html;

        private Seen(HttpResponse<String> reply) {
            status = reply.statusCode();
            url = reply.uri();
            html = Jsoup.parse(reply.body(), url.toString());
        }

        String text() {
            return text("main");
        }

        String text(String selector) {
            return html.select(selector).text();
        }

        /** Follows the first link of the content that reads exactly so. */
        Seen press(String text) {
            Element link = html.select("main a").stream()
                    .filter(each -> each.text().equals(text))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("No \"" + text + "\" in: " + text()));
            return open(link.attr("href"));
        }

        /** @param answers names and values by turns; other fields keep what they hold */
        Seen send(String... answers) {
            return post(url, Map.of(), answers);
        }

        /** Types the answers, and presses the other language's name. */
        Seen switchLanguage(String... answers) {
            Element button = html.expectFirst("button.language");
            return post(
                    URI.create(url.resolve(url.getRawPath()) + button.attr("formaction")),
                    Map.of(button.attr("name"), button.val()),
                    answers);
        }

        String valueOf(String field) {
            return html.select("#answers [name=" + field + "]").stream()
                    .filter(input -> input.hasAttr("checked") || !input.is("[type=radio], [type=checkbox]"))
                    .map(Element::val)
                    .collect(Collectors.joining());
        }

        /** For a form that first shows what follows from its answers. */
        Seen confirmAndSucceed(String... answers) {
            return send(answers).sendAndSucceed();
        }

        private Seen post(URI target, Map<String, String> button, String... answers) {
            Map<String, String> fields = new LinkedHashMap<>();
            ((FormElement) html.expectFirst("form[method=post]"))
                    .formData()
                    .forEach(field -> fields.put(field.key(), field.value()));
            for (int i = 0; i < answers.length; i += 2) {
                html.expectFirst("form[method=post] [name=" + answers[i] + "]");
                fields.put(answers[i], answers[i + 1]);
            }
            fields.putAll(button);
            String body = fields.entrySet().stream()
                    .map(field -> path("{}={}", field.getKey(), field.getValue()))
                    .collect(Collectors.joining("&"));
            return exchange(HttpRequest.newBuilder(target)
                    .header("Content-Type", "application/x-www-form-urlencoded")
                    .POST(HttpRequest.BodyPublishers.ofString(body)));
        }

        /** Sends the page's form with a file, and with these answers alone. */
        Seen upload(byte[] file, String... answers) {
            html.expectFirst("form[enctype=multipart/form-data] [type=file][name=file]");
            String part = "--cut\r\nContent-Disposition: form-data; name=";
            StringBuilder start = new StringBuilder();
            for (int i = 0; i < answers.length; i += 2) {
                html.expectFirst("form[method=post] [name=" + answers[i] + "]");
                start.append(part + answers[i] + "\r\n\r\n" + answers[i + 1] + "\r\n");
            }
            start.append(part + "file; filename=\"출고.xlsx\"\r\n\r\n");
            List<byte[]> body = List.of(start.toString().getBytes(UTF_8), file, "\r\n--cut--\r\n".getBytes(UTF_8));
            return exchange(HttpRequest.newBuilder(url)
                    .header("Content-Type", "multipart/form-data; boundary=cut")
                    .POST(HttpRequest.BodyPublishers.ofByteArrays(body)));
        }

        Seen sendAndSucceed(String... answers) {
            Seen next = send(answers);
            assertThat(next.html.select(".notice.good")).as(next.text()).hasSize(1);
            return next;
        }
    }

    Visitor(Console console) {
        try {
            front = HttpFront.bind(0);
        } catch (BindException e) {
            throw new UncheckedIOException(e);
        }
        front.serve(null, List.of(console));
    }

    URI url() {
        return front.url();
    }

    Seen open(String target) {
        Seen seen = attempt(target);
        assertThat(seen.status).as(target + " " + seen.html.text()).isEqualTo(200);
        return seen;
    }

    byte[] download(String target) {
        return http.sendAsync(
                        HttpRequest.newBuilder(url().resolve(target)).build(), HttpResponse.BodyHandlers.ofByteArray())
                .join()
                .body();
    }

    Seen attempt(String target) {
        return exchange(HttpRequest.newBuilder(url().resolve(target)));
    }

    @Override
    public void close() {
        front.close();
    }

    private Seen exchange(HttpRequest.Builder request) {
        return new Seen(http.sendAsync(
                        request.header("Accept-Language", language).build(), HttpResponse.BodyHandlers.ofString(UTF_8))
                .join());
    }
}
