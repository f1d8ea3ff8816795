package dev.hanbeon.showcase.shop;

import static dev.hanbeon.client.ApiConnection.path;

import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Refusal;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plays Toss's payment window. Like the real one it charges nothing: it only gives the key to confirm with. */
public record PaymentWindow(Pages pages) {
    /** What the page gave to the SDK. */
    public record Request(
            String orderId, String orderName, long amount, long taxFreeAmount, String successUrl, String failUrl) {
        /** Toss's {@code orderId} is ours with the attempt's number. */
        String ourOrderId() {
            return orderId.replaceFirst("_\\d+$", "");
        }
    }

    public record TestCard(String name, Card card) {
        public boolean isOffered(boolean takesDeposits) {
            return takesDeposits || !card.equals(Card.VIRTUAL_ACCOUNT);
        }
    }

    public static final List<TestCard> CARDS = List.of(
            new TestCard("good", Card.GOOD),
            new TestCard("over-limit", Card.declined("REJECT_CARD_PAYMENT")),
            new TestCard("stopped", Card.declined("INVALID_STOPPED_CARD")),
            new TestCard("easy-pay", Card.EASY_PAY),
            new TestCard("deposit", Card.VIRTUAL_ACCOUNT),
            new TestCard("transfer", Card.TRANSFER),
            new TestCard("escrow", Card.ESCROW_TRANSFER),
            new TestCard("phone", Card.MOBILE_PHONE),
            new TestCard("gift", Card.GIFT_CERTIFICATE));

    private static final long MAX_AMOUNT = 1_000_000_000;
    private static final Pattern ORDER_PAGE = Pattern.compile("(?:http://[^/]+)?(/shop/orders/[\\w-]+(?:/success)?)");

    void show(ShopVisit visit) {
        pages.requireControls();
        Request request = request(visit);
        BuyersOrder order = BuyersOrder.read(visit, request.ourOrderId());
        if (isSpent(request) || order.standing() != Standing.PAYABLE) {
            leave(visit, request, "WINDOW_SPENT");
        } else {
            // After the widget, the window is only for the method that was chosen there.
            List<TestCard> cards =
                    visit.field("chosen").isEmpty() ? CARDS : List.of(visit.choice("chosen", CARDS, TestCard::name));
            pages.render(visit, "window", Map.of("request", request, "cards", cards), order.orderId());
        }
    }

    void authenticate(ShopVisit visit) {
        Request request = request(visit);
        Card card = visit.choice("card", CARDS, TestCard::name).card();
        if (isSpent(request)) {
            leave(visit, request, "WINDOW_SPENT");
            return;
        }
        try {
            String paymentKey = pages.requireControls()
                    .toss()
                    .authenticate(
                            request.orderId(), request.orderName(), request.amount(), request.taxFreeAmount(), card);
            String query = path("?paymentKey={}&orderId={}&amount={}", paymentKey, request.orderId(), request.amount());
            visit.http().redirect(request.successUrl() + query, HttpStatus.SEE_OTHER);
        } catch (Refusal refusal) {
            leave(visit, request, refusal.code());
        }
    }

    /** A window serves one attempt, which takes one card. The Back button can lead to it again. */
    private boolean isSpent(Request request) {
        return !pages.requireControls()
                .toss()
                .books()
                .paymentsOf(request.orderId())
                .isEmpty();
    }

    private static void leave(ShopVisit visit, Request request, String code) {
        visit.http().redirect(request.failUrl() + path("?code={}", code), HttpStatus.SEE_OTHER);
    }

    private static Request request(ShopVisit visit) {
        return new Request(
                visit.field("orderId"),
                visit.field("orderName"),
                visit.number("amount", 1, MAX_AMOUNT),
                visit.number("taxFreeAmount", 0, MAX_AMOUNT),
                orderPage(visit, "successUrl"),
                orderPage(visit, "failUrl"));
    }

    /** Only the path is kept, so that the window leads nowhere but back to this shop. */
    private static String orderPage(ShopVisit visit, String name) {
        Matcher url = ORDER_PAGE.matcher(visit.field(name));
        if (!url.matches()) {
            throw Refused.field(name);
        }
        return url.group(1);
    }
}
