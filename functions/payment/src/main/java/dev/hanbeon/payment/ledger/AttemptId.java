package dev.hanbeon.payment.ledger;

import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Text;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An attempt's name. Toss spends an order id on use, so each attempt has its own: {@code <orderId>_<number>}. */
public record AttemptId(String orderId, int number) {
    public static final Text TOSS_ORDER_ID =
            Text.matching("[A-Za-z0-9_=-]{1,64}", "the tossOrderId of an opened attempt");

    private static final Pattern FORM = Pattern.compile("([A-Za-z0-9_-]{1,40})_([1-9]\\d?)");

    public static Optional<AttemptId> parse(String tossOrderId) {
        Matcher parts = FORM.matcher(tossOrderId);
        return parts.matches()
                ? Optional.of(new AttemptId(parts.group(1), Integer.parseInt(parts.group(2))))
                : Optional.empty();
    }

    public static AttemptId inPathOf(Request request) {
        return parse(request.path("tossOrderId", TOSS_ORDER_ID)).orElseThrow(() -> Problem.notFound("approval"));
    }

    public String tossOrderId() {
        return orderId + "_" + number;
    }
}
