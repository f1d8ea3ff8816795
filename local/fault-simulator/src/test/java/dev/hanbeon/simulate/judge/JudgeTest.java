package dev.hanbeon.simulate.judge;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.Campaign;
import dev.hanbeon.simulate.Run;
import dev.hanbeon.simulate.Subject;
import dev.hanbeon.simulate.plants.Plant;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
    @Test
    void theJudgeKnowsNoServiceNoFaultAndNoPlant() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.hanbeon.simulate.judge",
                        "dev.hanbeon.simulate.engine",
                        "dev.hanbeon.stack.cloud",
                        "dev.hanbeon.simulators..",
                        "dev.hanbeon.platform.store",
                        "dev.hanbeon.platform.ports",
                        "dev.hanbeon.platform.settings",
                        "dev.hanbeon.contracts.json",
                        "java..",
                        "com.fasterxml..",
                        "org.jspecify..",
                        "")
                .check(new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages("dev.hanbeon.simulate.judge"));
    }

    /** These rows reach the real tables, so the services act on them. */
    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', textBlock = """
        order        | "unitPrice":      | "unitPrice":1     | an order costs what its lines, fees and coupons add up to
        payment      | "amount":         | "amount":1        | a buyer is shown the order's own amounts
        stock        | "available":0     | "available":1     | every unit is either on sale or held by one order
        coupon-tally | "uses":0          | "uses":1          | a coupon's uses are the orders that stand
        money        | "amount":         | "amount":1        | each charge has one money entry
        reservation  | "status":"CONFIRMED" | "status":"RESERVED" | an order's reservation, payment and compensation end in step with it
        """)
    void aRowThatIsWrittenWronglyIsCaught(String type, String right, String wrong, String check) {
        Plant corruption = new Plant(check, world -> {
            world.wrapAboveFaults((invocation, ports) -> ports.withStore(new ForwardingStore(ports.store()) {
                @Override
                public CommitResult commit(List<Write> writes) {
                    return super.commit(writes.stream()
                            .map(write -> corrupt(write, type, right, wrong))
                            .toList());
                }
            }));
        });

        Set<String> failed = new TreeSet<>();
        for (long seed = 1; seed <= 50 && !failed.contains(check); seed++) {
            Run.Result run = new Campaign(Subject.with(corruption), seed, 1)
                    .play(unused -> {})
                    .failed();
            if (run != null) {
                failed.add(run.violation().check().text());
            }
        }

        assertThat(failed).contains(check);
    }

    private static Write corrupt(Write write, String type, String right, String wrong) {
        if (!(write instanceof Write.Put put) || !put.row().type().equals(type)) {
            return write;
        }
        Row row = put.row();
        boolean wouldPileUp = row.version() > 1 && right.endsWith(":");
        String body = wouldPileUp ? row.body() : row.body().replace(right, wrong);
        return new Write.Put(
                new Row(
                        row.key(),
                        type,
                        row.format(),
                        row.version(),
                        row.generation(),
                        row.due(),
                        row.owner(),
                        row.work(),
                        body),
                put.expectedVersion());
    }
}
