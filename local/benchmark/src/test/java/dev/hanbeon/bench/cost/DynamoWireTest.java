package dev.hanbeon.bench.cost;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.store.InMemoryStore;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Write;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DynamoWireTest {
    @Test
    void aQueryMayAskForOneRowMoreThanAFullPage() {
        InMemoryStore table = new InMemoryStore();
        OrderPayable order = new OrderPayable("order", "buyer", "Tea", 1000, 0, Instant.EPOCH, Instant.EPOCH);
        table.commit(List.of(new Write.Put(RowType.encode(Payment.payable(order, "customer"), 1), Write.ABSENT)));
        ObjectNode query = Json.object().put("TableName", "payment").put("Limit", Range.MAX_LIMIT + 1);
        query.withObject("/ExpressionAttributeValues/:partition")
                .put("S", Payment.keyOf("order").pk());

        String reply = Json.write(new DynamoWire(name -> table).answer("Query", query));

        assertThat(Json.tree(reply).required("Items")).hasSize(1);
    }

    /** DynamoStore takes the row after a full page as the sign that another page follows. */
    @ParameterizedTest
    @CsvSource({"true, 0, 1000", "false, 1004, 4"})
    void aQueryOfALongPartitionGivesAFullPageAndTheRowAfterIt(boolean forward, int first, int last) {
        InMemoryStore table = new InMemoryStore();
        for (int number = 0; number < 1005; number++) {
            Row row = new Row(new Key("long", sortKey(number)), "toy", 1, 1, 0, null, null, null, "{}");
            table.commit(List.of(new Write.Put(row, Write.ABSENT)));
        }
        ObjectNode query =
                Json.object().put("TableName", "toy").put("Limit", 1001).put("ScanIndexForward", forward);
        query.withObject("/ExpressionAttributeValues/:partition").put("S", "long");

        JsonNode items = new DynamoWire(name -> table).answer("Query", query).required("Items");

        assertThat(items.valueStream().map(item -> item.at("/sk/S").asText()).toList())
                .hasSize(1001)
                .doesNotHaveDuplicates()
                .startsWith(sortKey(first))
                .endsWith(sortKey(last));
    }

    private static String sortKey(int number) {
        return "row-" + (10_000 + number);
    }
}
