package dev.hanbeon.backoffice.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class StatusOptionTest extends DeskTest {
    @ParameterizedTest
    @CsvSource({
        "orders, UNRECOGNIZED",
        "refunds, UNRECOGNIZED",
        "compensations, UNRECOGNIZED",
        "detections, UNRECOGNIZED",
        "dead-letters, unrecognized",
        "wallet purchases, UNRECOGNIZED",
        "approvals, WITHDRAWN",
        "rechecks, DONE"
    })
    void aStatusThatTheListDoesNotHaveIsAMistakeInTheCommandLine(String group, String status) {
        assertThat(desk.run(group + " list --status " + status).expect(2).err())
                .contains("--status", "expected one of", "'" + status + "'");
    }

    @Test
    void aStatusMayBeInLowerCase() {
        String paid = desk.paidOrder(1);
        String unpaid = shop.order(1, false);

        assertThat(desk.text("orders list --status paid")).contains(paid).doesNotContain(unpaid);
    }

    @Test
    void noHelpOffersTheValueThatStandsForAnUnknownOne() {
        assertThat(helpOf(BackOfficeRoot.with()))
                .contains("AWAITING_PAYMENT", "OWNERLESS")
                .doesNotContain("UNRECOGNIZED");
    }

    private static String helpOf(CommandLine command) {
        return command.getUsageMessage()
                + command.getSubcommands().values().stream()
                        .map(StatusOptionTest::helpOf)
                        .collect(joining());
    }
}
