package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.stack.backend.EmbeddedBackend;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.scenarios.HttpWorld;
import dev.hanbeon.stack.scenarios.Shop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Korean shop's day on the stack that {@code ./hanbeon up} runs, with the support desk at the command line. */
class UnitByUnitTest {
    @Test
    void whatIsImportedBoughtAndReturnedUnitByUnitLeavesTheBooksClean(@TempDir Path folder) throws IOException {
        Path prices = Files.writeString(folder.resolve("상품.csv"), """
                상품코드,상품명,판매가,입고수량,과세구분
                쌀-1kg,이천 쌀,"9,900",10,면세상품
                덤,쌀 계량컵,0,10,과세상품
                """);
        try (HttpWorld world = new HttpWorld(EmbeddedBackend::start, Faults.NONE)) {
            Shop shop = new Shop(world);
            Desk.run(List.of("products", "import", prices.toString()), world.url())
                    .expect(0);
            shop.operator
                    .put("/admin/coupons/RICE", "{\"type\":\"FIXED\",\"value\":1000}")
                    .expect(200);
            String orderId =
                    shop.buyer.post("/v1/orders", "cart", """
                    {"items":[{"sku":"쌀-1kg","quantity":7},{"sku":"덤","quantity":1}],"couponCodes":["RICE"]}""").expect(201).text("orderId");
            world.settle();
            shop.pay(orderId);
            List.of("prepare", "ship", "deliver").forEach(step -> run(world, "orders " + step + " " + orderId));

            List<JsonNode> refunds = new ArrayList<>();
            String takeBack = "orders refund " + orderId + " --reason 반품 --yes --item ";
            refunds.add(run(world, takeBack + "1=1 --no-restock"));
            for (int unit = 0; unit < 7; unit++) {
                refunds.add(run(world, takeBack + "0=1 --restock"));
                world.advance(Duration.ofMinutes(1));
            }
            world.advance(Duration.ofMinutes(5));

            assertThat(shop.chargesAtToss()).containsExactly(68_300L);
            assertThat(shop.refundsAtToss()).hasSize(7).containsOnly(9_757L, 9_758L);
            assertThat(shop.refundsAtToss().stream().mapToLong(Long::longValue).sum())
                    .isEqualTo(68_300);
            assertThat(refunds).allMatch(refund -> refund.path("taxFreeAmount").equals(refund.path("amount")));
            assertThat(shop.look(orderId).text("refundStatus")).isEqualTo("DONE");
            assertThat(run(world, "stock show 쌀-1kg").path("available").asInt()).isEqualTo(10);
            assertThat(run(world, "stock show 덤").path("available").asInt()).isEqualTo(9);
            assertThat(run(world, "explain " + orderId).get("waits")).isEmpty();
            JsonNode audit = run(world, "audit");
            assertThat(audit.at("/checked/orders").asInt()).isEqualTo(1);
            assertThat(audit.get("inFlight").asInt()).isZero();
            assertThat(audit.get("differences")).isEmpty();
        }
    }

    private static JsonNode run(HttpWorld world, String command) {
        return Desk.run(List.of((command + " --json").split(" ")), world.url())
                .expect(0)
                .json();
    }
}
