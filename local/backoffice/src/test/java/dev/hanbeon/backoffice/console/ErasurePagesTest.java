package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ErasurePagesTest extends OfficeTest {

    @Test
    void aBuyerIsErasedFromTheirPageOnlyAfterAConfirmation() {
        String orderId = office.paidOrder(1);
        String buyerId = shop.look(orderId).text("buyerId");
        Visitor.Seen buyer = visitor.open("/console/buyer?id=" + buyerId);

        Visitor.Seen refused = buyer.press("Erase personal data")
                .send("reason", "asked", "actor", "desk")
                .send();
        assertThat(refused.text()).contains("nothing was erased", "Not yet shipped: " + orderId);

        Stream.of("prepare", "ship", "deliver")
                .forEach(step -> shop.operator
                        .post("/admin/orders/" + orderId + "/" + step, "{}")
                        .expect(200));
        Visitor.Seen question = buyer.press("Erase personal data").send("reason", "asked", "actor", "desk");
        assertThat(question.text()).contains("cannot be brought back");
        assertThat(shop.operator.get("/admin/erasures").json().path("items")).isEmpty();
        Visitor.Seen started = question.send();
        assertThat(started.text()).contains("In progress", buyerId);

        stack.advance(Duration.ofMinutes(7));
        assertThat(visitor.open(started.url.getPath()).text())
                .contains("The personal data is gone")
                .doesNotContain(buyerId);
        assertThat(visitor.open("/console/orders").press("Erasures").text()).contains("Done", "desk");
    }
}
