package dev.hanbeon.wallet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Problem;
import java.text.Normalizer;
import org.junit.jupiter.api.Test;

/** The shop's server spends for whoever is signed in, so no second id may lead to a member's points. */
class LookalikeMembersTest {
    private final Shop shop = new Shop();

    @Test
    void anotherSpellingOfAMembersIdSpendsNoneOfTheirPoints() {
        shop.move("김철수", "grants", 100).expect(201);

        shop.move(Normalizer.normalize("김철수", Normalizer.Form.NFD), "spends", 100)
                .expect(ErrorCode.INSUFFICIENT_POINTS);
        shop.move("김철수", "spends", 100).expect(201);
    }

    @Test
    void bytesThatAreNotUtf8AreNobodysId() {
        Problem granting = assertThrows(Problem.class, () -> shop.move("u%FF", "grants", 100));
        Problem spending = assertThrows(Problem.class, () -> shop.move("u%FE", "spends", 100));

        assertThat(granting.code()).isEqualTo(spending.code()).isEqualTo(ErrorCode.INVALID_REQUEST);
    }
}
