package dev.hanbeon.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.payment.toss.TossGateway;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.toss.Quirks;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class TossClientTest {
    private final Shop shop = new Shop(Quirks.DEFAULT);

    @ParameterizedTest
    @CsvFileSource(resources = "/toss-errors.csv")
    void eachErrorIsClassedByWhatItSaysOfTheMoney(String call, int status, String expected, String code) {
        GatewayAnswer answer = answer(call, status, "{\"code\":\"" + code + "\",\"message\":\"안내\",\"later\":1}");

        assertThat(answer.code()).isEqualTo(code);
        assertThat(outcomeOf(answer)).isEqualTo(expected);
        if (answer instanceof GatewayAnswer.Unclear unclear) {
            assertThat(unclear.outage()).isEqualTo(status >= 500);
        }
    }

    @ParameterizedTest
    @CsvSource({"200,''", "200,<html>", "200,{}", "200,null", "404,<html>", "403,[]", "502,''", "429,slow down"})
    void aReplyThatIsNotFromTossIsSilence(int status, String body) {
        for (String call : List.of("confirm", "cancel", "lookup")) {
            assertThat(answer(call, status, body)).isInstanceOf(GatewayAnswer.Silence.class);
        }
    }

    @ParameterizedTest
    @CsvSource({"1000.0,true", "1000,true", "1000.5,false", "-1,false", "1e40,false", "null,false"})
    void onlyWholeWonAreReadAndUnknownFieldsAreIgnored(String amount, boolean readable) {
        String body =
                "{\"paymentKey\":\"k\",\"orderId\":\"o\",\"status\":\"DONE\",\"cancels\":null,\"new\":{},\"totalAmount\":"
                        + amount + "}";
        assertThat(answer("lookup", 200, body) instanceof GatewayAnswer.Shown shown
                        && shown.payment().totalAmount() == 1_000)
                .isEqualTo(readable);
    }

    private static String outcomeOf(GatewayAnswer answer) {
        return answer instanceof GatewayAnswer.Refused refused
                ? refused.reason().name()
                : answer.getClass().getSimpleName();
    }

    private GatewayAnswer answer(String call, int status, String body) {
        shop.route(unused -> Optional.of(new Transport.Reply(status, body)));
        GatewayClient toss = new TossGateway().connect(shop.ports());
        return switch (call) {
            case "confirm" -> toss.confirm("key", "order-one_1", 1_000, "once");
            case "cancel" -> toss.refund("key", "full", null, null, "once");
            default -> toss.lookUp("key");
        };
    }
}
