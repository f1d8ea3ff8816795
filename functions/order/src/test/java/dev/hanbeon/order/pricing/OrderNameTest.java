package dev.hanbeon.order.pricing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.events.OrderLine;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrderNameTest {
    @ParameterizedTest
    @ValueSource(strings = {"한", "🍵", "👍🏽", "🇰🇷", "👨‍👩‍👧‍👦", "1️⃣", "\u1112\u1161\u11ab"})
    void aCharacterIsKeptWholeOrLeftOut(String character) {
        for (int before = 85; before <= 100; before++) {
            String start = "가".repeat(before);
            String expected = start + character.repeat((100 - before) / character.length());
            assertThat(OrderName.of(start + character.repeat(20))).isEqualTo(expected);
        }
    }

    @Test
    void oneOverlongSequenceIsCutBetweenCodePoints() {
        assertThat(OrderName.of("👩\u200d".repeat(60))).isEqualTo("👩\u200d".repeat(33));
    }

    @Test
    void theCountOfOtherLinesSurvivesTheCut() {
        List<OrderLine> lines = Collections.nCopies(12, Bill.line("S", "가".repeat(200), 1, 100, 0, false, null));
        assertThat(OrderName.of(lines)).isEqualTo("가".repeat(94) + " 외 11건");
    }
}
