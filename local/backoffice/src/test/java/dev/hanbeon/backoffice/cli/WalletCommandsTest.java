package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.services.Services;
import dev.hanbeon.stack.backend.Backend;
import dev.hanbeon.stack.backend.EmbeddedBackend;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.stack.scenarios.HttpWorld;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.wallet.WalletService;
import dev.hanbeon.wallet.purchase.PurchaseState;
import java.io.IOException;
import java.net.BindException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalletCommandsTest {
    private HttpWorld world;
    private Backend backend;

    @BeforeEach
    void start() throws BindException {
        world = new HttpWorld(
                Services.EVERYTHING,
                (services, environment, clock, faults) -> {
                    backend = EmbeddedBackend.start(services, environment, clock, faults);
                    return backend;
                },
                Faults.NONE);
    }

    @AfterEach
    void stop() {
        world.close();
    }

    @Test
    void pointsMoveOnceForAKeyAndOnlyWithConsent() {
        run("wallet grant kim 1500 --reason prize").expect(Exit.NOT_CONFIRMED);
        run("wallet grant kim 1500 --reason prize --key k --yes").expect(0);
        run("wallet grant kim 1500 --reason prize --key k --yes").expect(0);
        run("wallet spend kim 400 --reason hat --yes").expect(0);

        assertThat(run("wallet spend kim 1101 --reason coat --yes").expect(1).err())
                .contains("INSUFFICIENT_POINTS");
        assertThat(run("wallet show kim").out()).contains("kim: 1,100 points", "prize", "hat");
        assertThat(json("wallet entries kim").findValuesAsText("type")).containsExactly("SPEND", "GRANT");
        assertThat(json("wallet list").findValuesAsText("buyerId")).containsExactly("kim");
        assertThat(json("wallet list --status negative").path("items")).isEmpty();
    }

    @Test
    void lotsAreListedAndASpendIsUndoneOnce() {
        run("wallet grant kim 100 --reason a --yes").expect(0);
        run("wallet grant kim 50 --reason b --expires-at 2099-01-01T00:00 --yes")
                .expect(0);
        run("wallet spend kim 70 --reason c --yes").expect(0);
        assertThat(json("wallet lots kim").findValuesAsText("points")).containsExactly("80");

        run("wallet reverse kim 3 --reason slip").expect(Exit.NOT_CONFIRMED);
        run("wallet reverse kim 3 --reason slip --yes").expect(0);

        assertThat(run("wallet reverse kim 3 --reason slip --yes").expect(1).err())
                .contains("already undone");
        assertThat(json("wallet lots kim").at("/items/0/expiresAt").asText()).isEqualTo("2098-12-31T15:00:00Z");
        assertThat(run("wallet show kim").out()).contains("150 points, of which 0 purchased and 150 rewarded");
        assertThat(brokenRulesAfter(new Key("entries#kim", "000000000004"), "{\"source\":{\"spendSequence\":2}}"))
                .containsExactly("spend-returned-once");
    }

    @Test
    void theMonthHasPointsBesideWon(@TempDir Path folder) throws IOException {
        run("wallet grant kim 1500 --reason prize --yes").expect(0);
        run("wallet spend kim 400 --reason hat --yes").expect(0);
        Instant now = Instant.parse(world.local().get("/local/health").text("now"));
        String month = "month " + YearMonth.from(now.atZone(Format.KOREA));
        Path file = folder.resolve("month.xlsx");

        assertThat(run(month).out()).containsPattern("REWARDED +0 +1,500 +400 +0 +0 +0 +1,100");
        JsonNode written = json(month + " --xlsx " + file);
        assertThat(List.of(
                        written.at("/sales").asText(),
                        written.at("/points/total/owedAtEnd").asText()))
                .containsExactly("0", "1100");
        try (ReadableWorkbook book = new ReadableWorkbook(file.toFile())) {
            assertThat(book.findSheet("Points").orElseThrow().read().get(2))
                    .map(cell -> cell.getText())
                    .containsExactly("REWARDED", "0", "1500", "400", "0", "0", "0", "1100");
        }
    }

    @Test
    void waitingPurchasesAreAssignedPricedOrDismissed() {
        String kept = ownerlessPurchase();
        run("wallet purchases assign " + kept + " kim --reason ticket --yes").expect(0);
        assertThat(run("wallet purchases show " + kept).out()).contains("UNKNOWN_PRODUCT");
        run("wallet price gems 70").expect(0);
        assertThat(json("wallet purchases lookup " + kept).path("points").asInt())
                .isEqualTo(70);

        run("wallet purchases dismiss " + ownerlessPurchase() + " --reason test --yes")
                .expect(0);
        world.advance(Duration.ofMinutes(1));

        assertThat(json("wallet purchases list").path("items")).isEmpty();
        assertThat(json("wallet purchases list --status dismissed").path("items"))
                .hasSize(1);
        assertThat(json("wallet purchases list --member kim").findValuesAsText("purchaseId"))
                .containsExactly(kept);
        assertThat(run("wallet products").out()).contains("gems", "70");
        assertThat(run("wallet recoveries").out()).contains("shop:google", "shop:apple:production");
        assertThat(json("audit").at("/checked/wallets").asInt()).isOne();
    }

    @Test
    void theRunbooksCommandsWorkAsTheyAreWritten() throws IOException {
        List<List<String>> commands = DocumentedCommands.runbookSections().stream()
                .flatMap(section -> DocumentedCommands.commandsIn(section).stream())
                .filter(words -> words.get(0).equals("wallet"))
                .toList();

        assertThat(commands).isNotEmpty().allSatisfy(command -> {
            List<String> words = new ArrayList<>(command);
            words.replaceAll(word -> word.equals("PURCHASE") ? ownerlessPurchase() : word);
            if (words.contains("--reason")) {
                words.add("--yes");
            }
            assertThat(Desk.run(words, world.url()).expect(0).out()).isNotBlank();
        });
    }

    @Test
    void everyStatusCanBeListed() {
        assertThat(PurchaseState.values())
                .allSatisfy(
                        state -> run("wallet purchases list --status " + state).expect(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wallet#kim  | wallet       | {"balance":71}              | balance-is-entries
            entries#kim | 000000000001 | {"points":99}               | balance-is-entries
            wallet#kim  | wallet       | {"entries":4}               | entries-complete
            wallet#kim  | wallet       | {"entries":2,"balance":110} | entries-complete
            entries#kim | 000000000003 | {"balance":-1}              | never-overdrawn
            wallet#kim  | wallet       | {"rewarded":69}             | lots-are-balance
            """)
    void theAuditFindsARowThatWasDamaged(String pk, String sk, String change, String rule) {
        run("wallet grant kim 100 --reason a --yes").expect(0);
        run("wallet grant kim 10 --reason b --yes").expect(0);
        run("wallet spend kim 40 --reason c --yes").expect(0);

        assertThat(brokenRulesAfter(new Key(pk, sk), change)).containsExactly(rule);
    }

    @Test
    void theAuditFindsAPurchaseThatWasGrantedTwice() {
        for (int sequence = 1; sequence <= 2; sequence++) {
            run("wallet grant kim 100 --reason a --yes").expect(0);
            damage(
                    new Key("entries#kim", "00000000000" + sequence),
                    "{\"type\":\"PURCHASE\",\"source\":{\"purchaseId\":\"p\"}}");
        }

        assertThat(brokenRules()).containsExactly("granted-once");
    }

    private List<String> brokenRulesAfter(Key key, String change) {
        damage(key, change);
        return brokenRules();
    }

    private List<String> brokenRules() {
        return run("audit --json").expect(Exit.DIFFERENCE).json().findValuesAsText("rule");
    }

    private void damage(Key key, String change) {
        backend.invoke(new Lambda("wallet", WalletService.DECLARATION.function("admin-api")), ports -> {
            Row row = ports.store().get(key).orElseThrow();
            ObjectNode body = ((ObjectNode) Json.tree(row.body())).setAll((ObjectNode) Json.tree(change));
            Row changed = new Row(
                    key,
                    row.type(),
                    row.format(),
                    row.version() + 1,
                    row.generation(),
                    null,
                    row.owner(),
                    row.work(),
                    body.toString());
            return Response.ok(ports.store().commit(List.of(new Write.Put(changed, row.version()))));
        });
    }

    private String ownerlessPurchase() {
        String receipt = world.local()
                .post("/local/stores/apple/purchases", "{\"productId\":\"gems\"}")
                .text("receipt");
        world.local()
                .post("/local/stores/apple/notifications", Json.write(Map.of("receipt", receipt, "type", "purchased")))
                .expect(200);
        return json("wallet purchases list --status ownerless")
                .at("/items/0/purchaseId")
                .asText();
    }

    private Desk.Run run(String command) {
        return Desk.run(List.of(command.split(" ")), world.url());
    }

    private JsonNode json(String command) {
        return run(command + " --json").expect(0).json();
    }
}
