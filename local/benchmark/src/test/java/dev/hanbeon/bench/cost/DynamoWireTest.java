package dev.hanbeon.bench.cost;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.store.InMemoryStore;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.platform.store.Write;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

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
}
