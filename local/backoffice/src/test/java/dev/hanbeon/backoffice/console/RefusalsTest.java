package dev.hanbeon.backoffice.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A refusal stands at its field, in the page's language, under a true headline. */
class RefusalsTest extends OfficeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # type  | field       | typed            | at its field
            FIXED   | maxDiscount | 500              | 정률 쿠폰에만
            PERCENT | value       | 101              | 1 이상 100 이하
            FIXED   | maxUses     | 0                | 1 이상 1,000,000,000 이하
            FIXED   | endsAt      | 2030-01-01T00:00 | 종료는 시작보다
            FIXED   | code        | a b              | 영문, 한글, 숫자
            """)
    void aCouponsTermIsRefusedAtItsField(String type, String field, String typed, String expected) {
        visitor.language = "ko";

        Visitor.Seen refused = visitor.open("/console/do/add-coupon")
                .send("code", "NEW", "type", type, "value", "10", "startsAt", "2031-01-01T00:00", field, typed);

        assertThat(refused.text("#" + field + "-notes .mistake")).contains(expected);
        assertThat(refused.text(".notice")).contains("처리하지 않았습니다").doesNotContainPattern("[A-Za-z]");
    }

    @Test
    void aWrongTaxFreePartIsNotCalledTooLargeARefund() {
        shop.operator
                .put("/admin/products/" + shop.sku, "{\"name\":\"쌀\",\"price\":12000,\"taxFree\":true}")
                .expect(200);

        Visitor.Seen refused = office.order(office.paidOrder(1))
                .press("Refund")
                .send("refundAmount", "5,000", "refundTaxFree", "1,000", "reason", "Why");

        assertThat(refused.text(".notice")).isEqualTo("Nothing was done. Check “Tax-free part”.");
        assertThat(refused.text("#refundTaxFree-notes")).contains("can only be ₩5,000");
    }

    @Test
    void closingByHandNamesTheFieldAtFaultAndTakesTheTimeThatItNames() {
        stack.clock().advance(Duration.ofMillis(450));
        String orderId = office.orderWithChargeInDoubt();
        String tooEarly = office.now();
        stack.advance(Duration.ofMinutes(25));

        Visitor.Seen early = office.order(orderId)
                .press("Close by hand")
                .send(
                        "outcome",
                        "SUCCEEDED",
                        "transactionKey",
                        "T1",
                        "transactionAt",
                        tooEarly,
                        "transactionAmount",
                        "1,200",
                        "evidence",
                        "Seen",
                        "observedAt",
                        tooEarly,
                        "reason",
                        "Why");
        assertThat(early.text(".notice")).contains("When you saw it");
        Matcher named = Pattern.compile("until (\\S+) (\\S+)\\.").matcher(early.text("#observedAt-notes"));
        assertThat(named.find()).isTrue();

        Visitor.Seen mistyped = early.send("observedAt", named.group(1) + "T" + named.group(2));
        assertThat(mistyped.text(".notice")).contains("How much moved").doesNotContain("state");
        assertThat(mistyped.text("#transactionAmount-notes")).contains("₩12,000");
        assertThat(mistyped.send("transactionAmount", "0").text("#transactionAmount-notes"))
                .contains("at least ₩1");
        mistyped.sendAndSucceed("transactionAmount", "12,000");
    }

    @Test
    void aNumberOfUnitsThatWouldWrapAroundToOneIsRefused() {
        Visitor.Seen refused = office.order(office.paidOrder(3))
                .press("Refund")
                .send("line0", "4,294,967,297", "restock", "true", "reason", "Why");

        assertThat(refused.text("#line0-notes .mistake")).startsWith("Give 1 to");
    }

    @Test
    void aTextThatIsTooLongIsToldItsLimit() {
        assertThat(visitor.open("/console/do/pause")
                        .send("reason", "x".repeat(501))
                        .text("#reason-notes"))
                .contains("at most 500 characters");
    }
}
