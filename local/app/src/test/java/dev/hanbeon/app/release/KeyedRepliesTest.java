package dev.hanbeon.app.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.api.inventory.AdjustmentView;
import dev.hanbeon.contracts.api.ops.DeadLetterView;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.OrderRefundView;
import dev.hanbeon.contracts.api.order.OrderView;
import dev.hanbeon.contracts.api.wallet.WalletEntryView;
import dev.hanbeon.contracts.json.Json;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A repeat under an {@code Idempotency-Key} gets the reply as the release stored it, without any newer member. */
class KeyedRepliesTest {
    @ParameterizedTest
    @MethodSource("routes")
    void theRecordOpensAReplyOfTheReleaseWhole(String route, Class<?> record) {
        List<JsonNode> replies = Release.lines("keyed-requests").stream()
                .filter(request -> request.path("target").asText().matches(route))
                .map(request -> request.path("reply"))
                .toList();

        assertThat(replies).isNotEmpty().allSatisfy(reply -> {
            JsonNode opened = Json.tree(Json.write(Json.readOpenly(reply, record)));
            assertThat(Leaves.lost(reply, opened)).isEmpty();
        });
    }

    static List<Arguments> routes() {
        return List.of(
                Arguments.of("/v1/orders", OrderView.class),
                Arguments.of("/admin/orders", AdminOrderView.class),
                Arguments.of("/admin/orders/.+/refunds", OrderRefundView.class),
                Arguments.of("/admin/stock/.+/adjustments", AdjustmentView.class),
                Arguments.of("/admin/dead-letters/.+/replay", DeadLetterView.class),
                Arguments.of("/admin/wallets/.+/(grants|spends)", WalletEntryView.class));
    }
}
