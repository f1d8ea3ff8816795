package dev.hanbeon.stack.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.services.Services;
import dev.hanbeon.stack.backend.EmbeddedBackend;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.testkit.Reply;
import java.net.BindException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmbeddedWalletTest extends WalletScenarios {
    private static HttpWorld world;

    @BeforeAll
    static void start() throws BindException {
        world = new HttpWorld(Services.EVERYTHING, EmbeddedBackend::start, Faults.NONE);
    }

    @AfterAll
    static void stop() {
        world.close();
    }

    @Override
    protected HttpWorld world() {
        return world;
    }

    @Test
    void aHundredSpendsAtOnceNeverOverdraw() throws Exception {
        move("grants", 375, "start").expect(201);

        List<Reply> replies = RaceScenarios.together(100, i -> move("spends", 10, "spend-" + i));

        assertThat(replies)
                .filteredOn(reply -> reply.status() == 201)
                .hasSize(37)
                .allMatch(reply -> reply.number("balance") >= 0);
        assertThat(replies).filteredOn(reply -> reply.status() == 409).hasSize(63);
    }

    @Test
    void lostWebhooksAreRecoveredWithinTheHour() {
        String atGoogle = buy("google", 1, false);
        charge("google", atGoogle).expect(201);
        world.advance(Duration.ofMinutes(2));

        assertThat(notify("google", atGoogle, "refunded", false).json()).isEmpty();
        notify("apple", buy("apple", 2, false), "purchased", false);
        world.advance(Duration.ofHours(1));

        assertThat(entries()).containsExactlyInAnyOrder("PURCHASE 100", "REFUND -100", "PURCHASE 200");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            apple/purchases      | {"productId":"gems","storeAccountToken":"me"} | storeAccountToken
            google/purchases     | {"productId":"gems","quantity":0}             | quantity
            google/purchases     | {}                                            | productId
            apple/notifications  | {"receipt":"a.b.c","type":"purchased"}        | receipt
            google/notifications | {"receipt":"unknown","type":"refunded"}       | receipt
            google/notifications | {"receipt":"unknown","type":"reversed"}       | type
            google/notifications | {"receipt":"unknown","type":"lost"}           | type
            """)
    void aMistakeInAStoresControlsNamesItsField(String route, String body, String field) {
        assertThat(world.local()
                        .post("/local/stores/" + route, body)
                        .expect(400)
                        .text("field"))
                .isEqualTo(field);
    }
}
