package dev.hanbeon.inventory;

import static dev.hanbeon.inventory.Warehouse.cancelled;
import static dev.hanbeon.inventory.Warehouse.created;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.inventory.stock.Adjustment;
import dev.hanbeon.inventory.stock.Stock;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountTest {
    private final Warehouse warehouse = new Warehouse();
    private final ServiceHarness harness = warehouse.harness;
    private final Caller operator = harness.operator();

    /** An empty key sends none. */
    private Reply count(long available, long expected, String key) {
        return operator.send(
                "PUT",
                "/admin/stock/tea",
                key.isEmpty() ? Map.of() : Map.of("Idempotency-Key", key),
                ("{\"available\":" + available + ",\"expectedAvailable\":" + expected + "}").getBytes(UTF_8));
    }

    private List<Long> deltas() {
        return harness.all(Adjustment.TYPE).stream().map(Adjustment::delta).toList();
    }

    private List<String> listed() {
        List<String> lines = new ArrayList<>();
        String cursor = "";
        do {
            Reply page = operator.get("/admin/stock?limit=1" + (cursor.isEmpty() ? "" : "&cursor=" + cursor))
                    .expect(200);
            for (JsonNode stock : page.json().path("items")) {
                lines.add(stock.path("sku").asText() + "=" + stock.path("available"));
            }
            cursor = page.text("next");
        } while (!cursor.isEmpty());
        return lines;
    }

    @Test
    void aCountIsAnAdjustmentSoThatAReleaseStillAddsUp() {
        count(0, 0, "").expect(200);
        assertThat(warehouse.available("tea")).isZero();
        warehouse.stock("tea", 10);
        harness.deliver(created("o", 2, "tea"));

        assertThat(count(5, 8, "").expect(200).text("counted")).isEqualTo("true");
        harness.deliver(cancelled("o", true));

        assertThat(warehouse.available("tea")).isEqualTo(7);
        assertThat(deltas()).containsExactly(0L, 10L, -3L);
    }

    @ParameterizedTest
    @CsvSource({"5,''", "8,''", "5,k", "8,k"})
    void aSaleThatRacesACountIsKept(long counted, String key) {
        warehouse.stock("tea", 8);
        harness.store().beforeNextCommit(() -> harness.deliver(created("o", 2, "tea")));

        Reply refusal = count(counted, 8, key).expect(ErrorCode.CHANGED_MEANWHILE);

        assertThat(refusal.text("field")).isEqualTo("expectedAvailable");
        assertThat(refusal.number("available")).isEqualTo(6);
        assertThat(warehouse.available("tea")).isEqualTo(6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "k"})
    void aCountWhoseCommitGotNoReplyIsAppliedOnceThoughSalesRestoreWhatItExpects(String key) {
        warehouse.stock("tea", 8);
        harness.store().onNextCommit((writes, real) -> {
            real.commit(writes);
            harness.deliver(created("o", 2, "tea"));
            return CommitResult.UNKNOWN;
        });

        count(10, 8, key).expect(200);

        assertThat(warehouse.available("tea")).isEqualTo(8);
        assertThat(deltas()).containsExactly(8L, 2L);
    }

    @Test
    void aClientsRepeatUndoesNoSaleWithOrWithoutAKey() {
        warehouse.stock("tea", 8);
        Reply first = count(10, 8, "k").expect(200);
        harness.deliver(created("o", 2, "tea"));

        assertThat(count(10, 8, "k")).isEqualTo(first);
        assertThat(count(10, 7, "k")).isEqualTo(first);
        count(9, 8, "k").expect(ErrorCode.IDEMPOTENCY_KEY_REUSED);
        count(10, 8, "").expect(ErrorCode.CHANGED_MEANWHILE);
        assertThat(warehouse.available("tea")).isEqualTo(8);

        count(10, 8, "another").expect(200);
        harness.deliver(created("p", 2, "tea"));
        harness.clock().advance(Duration.ofHours(1));
        count(10, 8, "").expect(200);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"available\":5}|expectedAvailable",
                "{\"expectedAvailable\":0}|available",
                "{\"available\":-1,\"expectedAvailable\":0}|available",
                "{\"available\":1000000001,\"expectedAvailable\":0}|available"
            })
    void aBadCountNamesItsField(String body, String field) {
        assertThat(operator.put("/admin/stock/tea", body).expect(400).text("field"))
                .isEqualTo(field);
        assertThat(harness.rows()).isEmpty();
    }

    @Test
    void stockIsListedBySku() {
        String longest = "\uD840\uDC00".repeat(64);
        for (String sku : List.of("tea-2", longest, "녹차", "tea", "cup")) {
            warehouse.stock(URLEncoder.encode(sku, UTF_8), 3);
        }
        harness.deliver(created("o", 3, "tea"));

        assertThat(listed()).containsExactly("cup=3", "tea=0", "tea-2=3", "녹차=3", longest + "=3");
    }

    @Test
    void stockThatWasStoredWithoutAnIndexEntryIsListedAfterOneSweep() {
        Row old = new Row(Stock.keyOf("tea"), "stock", 1, 1, 0, null, null, null, "{\"sku\":\"tea\",\"available\":8}");
        harness.store().commit(List.of(new Write.Put(old, Write.ABSENT)));

        harness.sweep();

        assertThat(listed()).containsExactly("tea=8");
    }

    /** DynamoDB charges for an index only when a row's entry in it changes. */
    @Test
    void aReservationLeavesTheStocksIndexEntryWhereItIs() {
        warehouse.stock("tea", 8);
        Row before = harness.store().get(Stock.keyOf("tea")).orElseThrow();
        harness.clock().advance(Duration.ofDays(1));

        harness.deliver(created("o", 8, "tea"));

        assertThat(harness.store().get(Stock.keyOf("tea")).orElseThrow().owner())
                .isNotNull()
                .isEqualTo(before.owner());
    }
}
