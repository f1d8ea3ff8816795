package dev.hanbeon.app;

import static org.assertj.core.api.Assertions.assertThat;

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
    @CsvSource({"--verbose, 200", "--toss-url=http://127.0.0.1:1, 404"})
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
}
