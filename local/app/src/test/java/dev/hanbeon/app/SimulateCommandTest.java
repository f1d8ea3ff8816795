package dev.hanbeon.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.Json;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateCommandTest {
    private record Ran(int exitCode, String out, String err) {}

    private static Ran simulate(String flags) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = Hanbeon.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(("simulate " + flags).split(" "));
        return new Ran(exitCode, out.toString(), err.toString());
    }

    @Test
    void peopleGetASummary() {
        Ran ran = simulate("--seed 1 --runs 3");

        assertThat(ran.exitCode()).isZero();
        assertThat(ran.out())
                .contains(
                        "Faults injected",
                        "Outcomes of orders",
                        "Rare paths reached",
                        "3 runs from seed 1",
                        "No promise was broken.");
        assertThat(ran.err()).isEmpty();
    }

    @Test
    void jsonIsAloneOnStandardOutputEvenWithATimeline() {
        Ran ran = simulate("--seed 1 --runs 2 --json --trace");

        JsonNode json = Json.tree(ran.out());
        assertThat(json.path("runs").intValue()).isEqualTo(2);
        assertThat(json.path("orders").intValue()).isBetween(10, 40);
        assertThat(json.path("violations").toString()).isEqualTo("0");
        assertThat(json.path("traceHash").asText()).matches("[0-9a-f]{16}");
        assertThat(ran.err()).contains("Seed 1, ", "Seed 2, ", "POST /v1/orders");
    }

    @Test
    void aViolationNamesItsPromiseAndACommandThatReplaysIt() {
        Ran found = simulate("--seed 1 --plant 20 --json");
        JsonNode json = Json.tree(found.out());

        Ran replayed = simulate(json.at("/violation/replay").asText().replace("./hanbeon simulate ", ""));

        assertThat(found.exitCode()).isEqualTo(1);
        assertThat(found.err()).contains("breaks a promise. Shrinking the run");
        assertThat(json.path("violations").intValue()).isEqualTo(1);
        assertThat(replayed.exitCode()).isEqualTo(1);
        assertThat(replayed.out())
                .contains(
                        "VIOLATION of P6: Every saga reaches a final state",
                        json.at("/violation/check").asText(),
                        "faults begin",
                        "Replay:  ./hanbeon simulate");
    }

    @Test
    void bothSpellingsOfASeedAreOneSeed() {
        assertThat(simulate("--seed -1 --runs 1 --json"))
                .isEqualTo(simulate("--seed 18446744073709551615 --runs 1 --json"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --runs 0                    | --runs must be at least 1
        --runs many                 | --runs
        --plant 0                   | --plant must be from 1 to
        --plant 99                  | --plant must be from 1 to
        --seed 18446744073709551616 | --seed must be a whole number that fits in 64 bits
        --seed tea                  | --seed must be a whole number
        """)
    void aBadFlagGetsAClearError(String flags, String message) {
        Ran ran = simulate(flags + " --json");

        assertThat(ran.exitCode()).isEqualTo(2);
        assertThat(ran.err()).contains(message).hasLineCount(1);
        assertThat(ran.out()).isEmpty();
    }
}
