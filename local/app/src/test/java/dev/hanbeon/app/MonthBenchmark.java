package dev.hanbeon.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.hanbeon.contracts.api.payment.MonthTally;
import dev.hanbeon.contracts.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Exports 300,000 entries with the real command in a process of 512 MB. A stand-in for the API makes up the pages. */
class MonthBenchmark {
    private static final int PAGES_A_DAY = 100;
    private static final Pattern PAGE = Pattern.compile("date=([\\d-]+)(?:.*cursor=(\\d+))?");
    private static final String LINE = """
            {"entry":{"orderId":"%1$s","kind":"CHARGE","attempt":1,"tossOrderId":"%1$s_1","amount":11000,
            "taxFreeAmount":0,"transactionKey":"%1$s-key","at":"%2$sT03:00:00Z","recordedAt":"%2$sT03:00:00Z",
            "date":"%2$s","orphan":false},"method":"CARD","settlement":"SETTLED","soldDate":"%2$s","paidOutDate":"%2$s",
            "figures":{"entries":1,"unsettled":0,"sales":11000,"refunds":0,"net":11000,"supplyValue":10000,"vat":1000,
            "taxFree":0,"fees":363,"feesVat":33,"payout":10637,"awaiting":0,"discrepancy":0,"paidAnotherWay":0}}""";

    @Test
    void measure(@TempDir Path folder) throws Exception {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        HttpServer api = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        api.createContext("/", MonthBenchmark::answer);
        api.start();
        try {
            String url = "--url=http://127.0.0.1:" + api.getAddress().getPort();
            Path out = folder.resolve("out");
            Path workbook = folder.resolve("april.xlsx");
            time(out, "month", "2027-04", "--xlsx=" + workbook, "--json", url);
            assertThat(Json.tree(Files.readString(out)).path("sales").asLong()).isEqualTo(300_000 * 11_000L);
            time(out, "month", "2027-04", "--csv", url);
            try (Stream<String> lines = Files.lines(out)) {
                assertThat(lines.count()).isEqualTo(300_002);
            }
            System.out.printf("Workbook %d MB, CSV %d MB%n", Files.size(workbook) >> 20, Files.size(out) >> 20);
        } finally {
            api.stop(0);
        }
    }

    private static void answer(HttpExchange exchange) throws IOException {
        String target = exchange.getRequestURI().toString();
        Matcher page = PAGE.matcher(target);
        String body = "{\"token\":\"t\",\"now\":\"2027-06-01T00:00:00Z\"}";
        if (page.find()) {
            int number = page.group(2) == null ? 0 : Integer.parseInt(page.group(2));
            String end = number + 1 == PAGES_A_DAY ? "]}" : "],\"next\":\"" + (number + 1) + "\"}";
            body = IntStream.range(0, 100)
                    .mapToObj(row -> LINE.formatted("order-" + page.group(1) + "-" + number + "-" + row, page.group(1)))
                    .collect(Collectors.joining(",", "{\"items\":[", end));
        } else if (target.startsWith("/admin/months/")) {
            body = Json.write(new MonthTally(YearMonth.of(2027, 4))
                    .view(LocalDate.of(2027, 6, 1), List.of(), List.of(), List.of()));
        }
        byte[] bytes = body.getBytes(UTF_8);
        exchange.sendResponseHeaders(target.startsWith("/admin/wallet/") ? 404 : 200, bytes.length);
        exchange.getResponseBody().write(bytes);
        exchange.close();
    }

    private static void time(Path out, String... arguments) throws Exception {
        long start = System.nanoTime();
        Process command = SheetBenchmark.hanbeon(arguments)
                .redirectOutput(out.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertThat(command.waitFor()).isZero();
        System.out.printf("%s took %.0f s%n", arguments[2], (System.nanoTime() - start) / 1e9);
    }
}
