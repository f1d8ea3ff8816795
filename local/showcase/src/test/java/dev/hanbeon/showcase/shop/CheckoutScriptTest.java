package dev.hanbeon.showcase.shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.hanbeon.web.browser.Browser;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The reference checkout against each reply in the tables of docs/storefront.md, with a scripted {@code fetch}. */
class CheckoutScriptTest {
    /** The call, the replies that it meets, and what it must do. A reply is a status and members, or "none". */
    private static final String TABLE = """
            quote       | none, 200 amount=15000                            | preparing 2, quoted 15000
            quote       | 422 code=UNKNOWN_COUPON field=couponCodes[0]      | refused UNKNOWN_COUPON couponCodes[0]
            quote       | 422 code=POINTS_EXCEED_TOTAL max=12000            | refused POINTS_EXCEED_TOTAL 12000
            changeRecipient | 503 code=TRY_AGAIN, 200                       | preparing 2, order
            changeRecipient | 409 code=ORDER_STATUS_CONFLICT                | refused ORDER_STATUS_CONFLICT
            createOrder | 201 orderId=o1                                    | order
            createOrder | none, 503 code=TRY_AGAIN, 201 orderId=o1          | preparing 2, preparing 2, order
            createOrder | 409 code=COUPON_EXHAUSTED                         | refused COUPON_EXHAUSTED
            createOrder | 409 code=PRICE_CHANGED amount=13000               | repriced PRICE_CHANGED 13000
            pay         | 201 tossOrderId=o1_1                              | window o1_1 CARD
            pay         | 201 tossOrderId=closed                            | retry USER_CANCEL
            pay         | 409 code=PAYMENT_NOT_READY after=1, 200 status=PENDING, 201 tossOrderId=o1_1 | preparing 1, window o1_1 CARD
            pay         | 409 code=PAYMENT_NOT_READY, 200 status=PAID       | order
            pay         | 409 code=PAYMENT_NOT_READY, 404 code=NOT_FOUND    | refused NOT_FOUND
            pay         | 409 code=APPROVAL_PENDING after=5, 409 code=ALREADY_PAID | confirming 5, order
            pay         | 409 code=PAYMENT_CLOSED                           | order
            pay         | 409 code=TOO_MANY_ATTEMPTS                        | restart TOO_MANY_ATTEMPTS
            pay         | 503 code=PAYMENTS_PAUSED                          | unavailable PAYMENTS_PAUSED
            transfer    | 201 tossOrderId=o1_1                              | window o1_1 TRANSFER
            deposit     | 201 tossOrderId=o1_1 depositHours=24              | window o1_1 VIRTUAL_ACCOUNT 24
            deposit     | 201 tossOrderId=o1_1                              | retry DEPOSITS_OFF
            pay         | 201 tossOrderId=o1_1 depositHours=24              | window o1_1 CARD
            pay         | 409 code=DEPOSIT_PENDING                          | order
            showWidget  | 201 amount=900 customerKey=c                      | widgets c, KRW 900, draws #m, draws #a, choose
            showWidget  | 201 customerKey=wrong-kind                        | retry INVALID_CLIENT_KEY
            showWidget  | 409 code=APPROVAL_PENDING after=5, 409 code=ALREADY_PAID | confirming 5, order
            payInWidget | 201 tossOrderId=o1_2 amount=900 taxFreeAmount=300 | KRW 900, widget o1_2 300 /ok
            payInWidget | 201 tossOrderId=closed amount=900                 | KRW 900, retry USER_CANCEL
            payInWidget | 409 code=PAYMENT_CLOSED                           | order
            payInWidget | 503 code=PAYMENTS_PAUSED                          | unavailable PAYMENTS_PAUSED
            confirm     | 200 status=APPROVED                               | order
            confirm     | 402 providerCode=FDS_ERROR retryable=true         | retry FDS_ERROR
            confirm     | 402 providerCode=FDS_ERROR                        | order FDS_ERROR
            confirm     | 409 code=APPROVAL_PENDING after=3, 200            | confirming 3, order
            confirm     | none, 429, 500, 503 code=TRY_AGAIN after=1, 200   | confirming 2, confirming 2, confirming 2, confirming 1, order
            confirm     | 409 code=ALREADY_PAID                             | order
            confirm     | 409 code=PAYMENT_CLOSED                           | order
            confirm     | 400 code=AMOUNT_MISMATCH                          | retry AMOUNT_MISMATCH
            confirm     | 503 code=PROVIDER_MISCONFIGURED                   | unavailable PROVIDER_MISCONFIGURED
            confirm     | none, 401                                         | confirming 2, signIn
            confirm     | none, 202 virtualAccount=X123                     | confirming 2, deposit X123
            confirm     | 409 code=DEPOSIT_PENDING                          | order
            confirm     | 402 providerCode=TOO_MANY_UNPAID_ACCOUNTS retryable=true | retry TOO_MANY_UNPAID_ACCOUNTS
            giveRefundAccount  | none, 200                                  | preparing 2, order
            giveRefundAccount  | 400 code=INVALID_REQUEST field=bank        | refused INVALID_REQUEST bank
            requestCashReceipt | none, 200                                  | preparing 2, order
            requestCashReceipt | 202                                        | order
            requestCashReceipt | 422 code=CASH_RECEIPT_REFUSED              | refused CASH_RECEIPT_REFUSED
            """;

    private static final String PLAY = """
            const [call, replies] = arguments;
            return import("/shop/static/checkout.js").then(async ({ Checkout }) => {
              const did = [];
              const posts = new Set();
              const real = { fetch, setTimeout };
              let why;
              window.setTimeout = (resume, ms) => { did.push(`${why} ${ms / 1000}`); resume(); };
              window.fetch = async (url, { method, headers, body }) => {
                if (method === "POST") posts.add(JSON.stringify([url, headers, body]));
                const [status, ...members] = (replies.shift() ?? "418 code=ASKED_TOO_OFTEN").split(" ");
                if (status === "none") throw new TypeError("Failed to fetch");
                const json = Object.fromEntries(members.map((member) => member.split("=")));
                return Response.json(json, { status, headers: json.after ? { "Retry-After": json.after } : {} });
              };
              const toss = { payment: () => ({ requestPayment: async ({ orderId, method, virtualAccount }) => {
                if (orderId === "closed") throw { code: "USER_CANCEL" };
                did.push(`window ${orderId} ${method} ${virtualAccount?.validHours ?? ""}`.trim());
              } }) };
              const draw = async ({ selector }) => did.push(`draws ${selector}`);
              const widget = {
                setAmount: async ({ currency, value }) => did.push(`${currency} ${value}`),
                renderPaymentMethods: draw,
                renderAgreement: draw,
                requestPayment: async ({ orderId, taxFreeAmount, successUrl }) => {
                  if (orderId === "closed") throw { code: "USER_CANCEL" };
                  did.push(`widget ${orderId} ${taxFreeAmount} ${successUrl}`);
                },
              };
              toss.widgets = ({ customerKey }) => {
                if (customerKey === "wrong-kind") throw { code: "INVALID_CLIENT_KEY" };
                did.push(`widgets ${customerKey}`);
                return widget;
              };
              const checkout = new Checkout({ apiUrl: "", token: "t", onWait: (reason) => { why = reason; } });
              const next = await {
                quote: () => checkout.quote({ items: [] }),
                changeRecipient: () => checkout.changeRecipient("o1", {}),
                createOrder: () => checkout.createOrder({ items: [] }, "key"),
                pay: () => checkout.pay("o1", toss, {}),
                transfer: () => checkout.pay("o1", toss, {}, "TRANSFER"),
                deposit: () => checkout.pay("o1", toss, {}, "VIRTUAL_ACCOUNT"),
                giveRefundAccount: () => checkout.giveRefundAccount("o1", {}),
                requestCashReceipt: () => checkout.requestCashReceipt("o1", {}),
                showWidget: () => checkout.showWidget("o1", toss, { methods: { selector: "#m" }, agreement: { selector: "#a" } }),
                payInWidget: () => checkout.payInWidget("o1", widget, { successUrl: "/ok" }),
                confirm: () => checkout.confirm(new URLSearchParams("orderId=o1_1&paymentKey=k&amount=1")),
              }[call]();
              Object.assign(window, real);
              if (next) did.push([next.step, next.code, next.field, next.amount, next.max, next.quote?.amount, next.virtualAccount].filter(Boolean).join(" "));
              if (posts.size > 1) did.push("a repeat differed from the first request");
              return did.join(", ");
            });
            """;

    @RegisterExtension
    final OpenShop shop = new OpenShop();

    @RegisterExtension
    final Browser browser = new Browser();

    @TestFactory
    Stream<DynamicTest> everyReplyIsHandledAsTheGuideSays() {
        // A page with no script of its own.
        browser.open(shop.url("/shop/nowhere"));
        return TABLE.lines()
                .map(line -> line.split("\\s*\\|\\s*", -1))
                .map(row -> dynamicTest(
                        row[0] + ": " + row[1],
                        () -> assertThat(browser.driver().executeScript(PLAY, row[0], List.of(row[1].split(", ", -1))))
                                .isEqualTo(row[2])));
    }
}
