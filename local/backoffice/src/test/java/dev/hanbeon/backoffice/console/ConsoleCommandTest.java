package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.backoffice.cli.BackOfficeRoot;
import dev.hanbeon.backoffice.cli.Desk;
import dev.hanbeon.client.ApiConnection;
import java.io.BufferedReader;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ConsoleCommandTest {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @Test
    void onlyTheBrowserThatFirstOpensTheLinkGetsIn() throws Exception {
        try (Desk desk = new Desk()) {
            PipedWriter out = new PipedWriter();
            BufferedReader printed = new BufferedReader(new PipedReader(out, 8192));
            Thread command = new Thread(() -> BackOfficeRoot.with()
                    .setOut(new PrintWriter(out, true))
                    .execute("console", "--url", desk.url().toString()));
            command.start();
            try {
                printed.readLine();
                checkTheGate(URI.create(printed.readLine().strip()), desk);
            } finally {
                command.interrupt();
                command.join();
            }
        }
    }

    @Test
    void refusedCredentialsAreReportedBeforeAnyLink() {
        try (Desk desk = new Desk()) {
            desk.refused = call -> call.contains("/admin/");
            StringWriter said = new StringWriter();

            int exit = BackOfficeRoot.with()
                    .setOut(new PrintWriter(said))
                    .setErr(new PrintWriter(said))
                    .execute("console", "--url", desk.url().toString());

            assertThat(exit).isOne();
            assertThat(said.toString()).contains("AWS credentials").doesNotContain("token=");
        }
    }

    private void checkTheGate(URI link, Desk desk) {
        URI home = link.resolve("/console");
        assertThat(send(HttpRequest.newBuilder(home)).statusCode()).isEqualTo(403);
        assertThat(send(HttpRequest.newBuilder(link.resolve("/console?token=wrong")))
                        .statusCode())
                .isEqualTo(403);
        assertThat(send(pause(link, "")).statusCode()).isEqualTo(403);

        HttpResponse<String> first = send(HttpRequest.newBuilder(link));
        String setCookie = first.headers().firstValue("Set-Cookie").orElseThrow();
        String cookie = setCookie.split(";", 2)[0];

        assertThat(first.headers().firstValue("Location")).contains("/console");
        assertThat(setCookie)
                .contains("HttpOnly", "SameSite")
                .doesNotContain(link.getQuery().replace("token=", ""));
        assertThat(send(HttpRequest.newBuilder(link)).statusCode())
                .as("the link again")
                .isEqualTo(403);
        assertThat(send(HttpRequest.newBuilder(home).header("Cookie", cookie)).body())
                .contains("Overview");
        assertThat(send(HttpRequest.newBuilder(link.resolve("/admin/orders")).header("Cookie", cookie))
                        .statusCode())
                .isEqualTo(404);
        String form = send(HttpRequest.newBuilder(link.resolve("/console/do/pause"))
                        .header("Cookie", cookie))
                .body();
        String shown = Jsoup.parse(form).expectFirst("[name=shown]").val();
        assertThat(send(pause(link, shown).header("Cookie", cookie).header("Origin", "http://127.0.0.1:1"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(isPaused(desk)).isFalse();
        assertThat(send(pause(link, "other").header("Cookie", cookie)).statusCode())
                .isEqualTo(422);
        assertThat(send(pause(link, shown).header("Cookie", cookie).header("Origin", "http://" + link.getAuthority()))
                        .statusCode())
                .isEqualTo(303);
        assertThat(isPaused(desk)).isTrue();
    }

    private static boolean isPaused(Desk desk) {
        return desk.shop
                .operator
                .get("/admin/payments/pause")
                .json()
                .path("paused")
                .asBoolean();
    }

    private static HttpRequest.Builder pause(URI link, String shown) {
        return HttpRequest.newBuilder(link.resolve("/console/do/pause"))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(
                        "actor=me&reason=test&shown=" + shown + "&key=" + ApiConnection.newKey()));
    }

    private HttpResponse<String> send(HttpRequest.Builder request) {
        return http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }
}
