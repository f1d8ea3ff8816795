package dev.hanbeon.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.platform.ports.JdkTransport;
import dev.hanbeon.platform.ports.Transport;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class UpCommandTest {
    private final StringWriter err = new StringWriter();
    private final Transport http = new JdkTransport();

    private int up(Writer out, String... options) {
        return Hanbeon.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Stream.concat(Stream.of("up"), Stream.of(options)).toArray(String[]::new));
    }

    private Optional<Integer> statusOf(String url) {
        return http.exchange(new Transport.Call("GET", URI.create(url), Map.of(), null, Duration.ofSeconds(20)))
                .map(Transport.Reply::status);
    }

    @ParameterizedTest
    @CsvSource({"--verbose, 200", "--toss-url=http://127.0.0.1:1, 404", "--set=tossUrl=http://127.0.0.1:1, 404"})
    void itPrintsItsUrlAndServesUntilItIsStopped(String option, int simulatorControls) throws Exception {
        PipedWriter out = new PipedWriter();
        BufferedReader printed = new BufferedReader(new PipedReader(out, 8192));
        Thread command = new Thread(() -> up(out, "--port", "0", "--aws", "embedded", option));
        command.start();
        String url = printed.readLine().replace("Hanbeon is up at ", "");
        try {
            assertThat(url).matches("http://127\\.0\\.0\\.1:\\d+");
            assertThat(statusOf(url + "/local/health")).contains(200);
            assertThat(statusOf(url + "/console")).contains(200);
            assertThat(statusOf(url + "/v1/orders/a")).contains(401);
            assertThat(statusOf(url + "/v1/wallet")).contains(401);
            assertThat(statusOf(url + "/local/stores/apple/purchases")).contains(405);
            assertThat(statusOf(url + "/local/toss/totals")).contains(simulatorControls);
        } finally {
            command.interrupt();
            command.join();
        }
        assertThat(statusOf(url + "/local/health")).isEmpty();
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aBusyPortIsOneLineThatSaysWhatToDo() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String port = Integer.toString(taken.getLocalPort());
            assertThat(up(new StringWriter(), "--port", port)).isOne();
            assertThat(err.toString()).hasLineCount(1).contains("port " + port, "--port");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--port, 65536",
        "--port, -1",
        "--aws, nonsense",
        "--toss-url, ftp://127.0.0.1",
        "--toss-url, a b",
        "--webhook-url, http://shop.invalid"
    })
    void aBadOptionIsNamed(String option, String value) {
        assertThat(up(new StringWriter(), option, value)).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains(option + " must");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --set maxDeclines                        | --set must be KEY=VALUE, such as maxDeclines=5, not maxDeclines
            --set maxDeclines=                       | --set must be KEY=VALUE
            --set =5                                 | --set must be KEY=VALUE
            --set maxdeclines=5                      | --set maxdeclines is not a setting; the settings are gatewayTimeoutSeconds,
            --set tosUrl=http://127.0.0.1:1          | --set tosUrl is not a setting
            --set maxDeclines=0                      | --set maxDeclines must be a whole number from 1 to 20, not 0
            --set maxDeclines=2=3                    | not 2=3
            --set sweepIntervalSeconds=90            | --set sweepIntervalSeconds must be a multiple of 60
            --set tossUrl=ftp://127.0.0.1            | --set tossUrl must be an https URL
            --set maxDeclines=2 --set maxDeclines=3  | --set maxDeclines is given twice
            --set tossUrl=http://127.0.0.1:1 --toss-url http://127.0.0.1:2 | are the same setting
            """)
    void aBadSettingIsRefusedWithItsCause(String options, String cause) {
        assertThat(up(new StringWriter(), options.split(" "))).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains(cause);
    }

    @Test
    void theServicesRunUnderTheSettingsThatWereSet() throws Exception {
        PipedWriter out = new PipedWriter();
        BufferedReader printed = new BufferedReader(new PipedReader(out, 8192));
        Thread command =
                new Thread(() -> up(out, "--port", "0", "--set", "orderTimeoutSeconds=60", "--set", "maxDeclines=1"));
        command.start();
        try {
            ApiConnection api =
                    ApiConnection.local(URI.create(printed.readLine().replace("Hanbeon is up at ", "")));
            assertThat(printed.lines()
                            .filter(line -> line.startsWith("Settings"))
                            .findFirst())
                    .contains("Settings that differ from the defaults: orderTimeoutSeconds=60, maxDeclines=1");
            api.put("/admin/products/tea", Map.of("name", "Tea", "price", 12_000));
            api.post("/admin/stock/tea/adjustments", Map.of("delta", 1), "one-tea");
            ApiConnection buyer = api.asBuyer(api.post("/local/tokens", Map.of("subject", "kim"))
                    .required("token")
                    .asText());
            String orderId = buyer.post(
                            "/v1/orders", Map.of("items", List.of(Map.of("sku", "tea", "quantity", 1))), "an-order")
                    .required("orderId")
                    .asText();

            // By default it would wait for 300 seconds.
            api.post("/local/clock/advance", Map.of("seconds", 240));

            assertThat(buyer.get("/v1/orders/" + orderId).path("cancelReason").asText())
                    .isEqualTo("EXPIRED");
        } finally {
            command.interrupt();
            command.join();
        }
    }
}
