package dev.hanbeon.order.pricing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.events.OrderLine;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BillTest {
    @Test
    void sharesAddUpExactlyAndEachIsWithinAWonOfItsProportion() {
        Random random = new Random(2027);
        for (int run = 0; run < 2000; run++) {
            int count = 1 + random.nextInt(Limits.MAX_LINES);
            long dearest = run % 2 == 0 ? 10 : Limits.MAX_WON / count / 3;
            Bill listed = new Bill(
                    IntStream.range(0, count)
                            .mapToObj(i -> Bill.line(
                                    "S",
                                    "n",
                                    1 + random.nextInt(3),
                                    random.nextLong(dearest + 1),
                                    0,
                                    random.nextBoolean(),
                                    null))
                            .toList(),
                    List.of());
            long total = listed.amount();
            long discount = run % 7 == 0 ? total : random.nextLong(total + 1);

            Bill bill = listed.discountedBy(discount);

            assertThat(bill.discountAmount()).isEqualTo(discount);
            assertThat(bill.amount()).isEqualTo(total - discount);
            assertThat(bill.lines()).allMatch(line -> {
                long full = line.unitPrice() * line.quantity();
                return line.amount() >= 0
                        && line.amount() + line.discountAmount() == full
                        && Math.abs(line.discountAmount() * total - discount * full) < Math.max(total, 1);
            });
        }
    }

    @Test
    void theOddWonGoesToTheEarlierOfEqualLines() {
        Bill bill = new Bill(Collections.nCopies(3, Bill.line("S", "n", 1, 1000, 0, false, null)), List.of());
        assertThat(bill.discountedBy(100).lines())
                .extracting(OrderLine::discountAmount)
                .containsExactly(34L, 33L, 33L);
    }
}
