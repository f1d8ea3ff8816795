package dev.hanbeon.simulators.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoopbackServerTest {
    @ParameterizedTest
    @CsvSource({
        "127.0.0.1:80, Accept: */*, 204",
        "localhost, Accept: */*, 204",
        "localhost.example.com, Accept: */*, 403",
        "127.0.0.1:80, Origin: https://example.com, 403"
    })
    void onlyAProgramOnThisMachineIsServed(String host, String header, int status) throws IOException {
        try (LoopbackServer server = new LoopbackServer("test", request -> new Outcome.Reply(204, Map.of(), ""));
                Socket socket = new Socket(server.url().getHost(), server.url().getPort())) {
            String request = "GET / HTTP/1.1\r\nHost: " + host + "\r\n" + header + "\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 " + status);
        }
    }
}
