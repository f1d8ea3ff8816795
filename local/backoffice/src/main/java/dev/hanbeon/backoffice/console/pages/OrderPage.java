package dev.hanbeon.backoffice.console.pages;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.Column;
import dev.hanbeon.backoffice.console.view.Page;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.Section;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.explain.Explanation;
import dev.hanbeon.backoffice.explain.Phrases;
import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.client.ApiConnection;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One order across the services. */
public final class OrderPage {
    /** One page each of its dead letters and its buyer's feed, however busy the buyer has been since. */
    private static final int MOST_READ = 100;

    private static final Duration SOON = Duration.ofHours(1);

    private static final List<Column> SUMMARY = List.of(
            Column.won("amount"),
            Column.won("refundedAmount"),
            Column.won("disputedAmount"),
            Column.won("discountAmount"),
            Column.won("taxFreeAmount"),
            Column.of(
                    "coupons",
                    (visit, order) -> Cell.of(order.path("couponCodes")
                            .valueStream()
                            .map(JsonNode::asText)
                            .collect(Collectors.joining(", ")))),
            Columns.BUYER,
            Column.id("merchantOrderId"),
            Column.time("createdAt"),
            Column.code("cancelReason"),
            Column.text("shipment/carrier"),
            Column.id("shipment/trackingNumber"));
    private static final List<Column> PAYMENT = List.of(
            Column.status(),
            Column.text("method"),
            Column.time("approvedAt"),
            Column.time("payBy"),
            Column.won("balance"),
            Column.won("tossTaxFreeAmount"),
            Column.number("attemptsOpened"),
            Column.number("declines"));
    private static final List<Column> RESERVATION = List.of(
            Column.status(),
            Column.of(
                    "offSale",
                    (visit, reservation) -> Cell.of(reservation
                            .path("offSale")
                            .valueStream()
                            .map(item -> item.path("sku").asText() + " × "
                                    + item.path("quantity").asText())
                            .collect(Collectors.joining(", ")))));
    private static final List<Column> ITEMS = List.of(
            Column.text("name").noting(Column.id("sku")),
            Column.number("quantity"),
            Column.number("returnedQuantity"),
            Column.won("unitPrice"),
            Column.won("discountAmount"),
            Column.won("amount"));
    private static final List<Column> ATTEMPTS = List.of(
            Column.id("tossOrderId").noting(Column.id("paymentKey")),
            Column.status(),
            Columns.TROUBLE,
            Column.won("amount"),
            Column.time("since"));
    private static final List<Column> REFUNDS = List.of(
            Column.id("refundId").noting(Column.code("origin")),
            Column.status(),
            Columns.TROUBLE,
            Column.of(
                    "earlierFailures",
                    (visit, refund) -> Cell.of(refund.path("failures")
                                    .valueStream()
                                    .limit(Math.max(
                                            0, refund.path("failures").size() - (refund.has("failureCode") ? 1 : 0)))
                                    .map(failure -> failure.path("code").asText())
                                    .collect(Collectors.joining(", ")))
                            .styled("mono")),
            Columns.REFUND_AMOUNT,
            Column.time("since"));
    private static final List<Column> MONEY = List.of(
            Columns.MONEY_KIND,
            Column.id("transactionKey").noting(Column.id("refundId")),
            Columns.SIGNED_AMOUNT,
            Column.time("at"));

    private OrderPage() {}

    public static Page show(Visit visit) {
        ApiConnection admin = visit.admin();
        OrderFacts facts = OrderFacts.read(admin, visit.id("orderId"));
        List<JsonNode> letters = admin.page(path("/admin/dead-letters?orderId={}", facts.orderId()), MOST_READ, null)
                .items();
        Explanation story = Explanation.of(
                facts,
                letters,
                admin.page(Explanation.feedOf(facts), MOST_READ, null).items().stream(),
                new Phrases(visit.words().language().locale(), visit.words()::won));

        Page page = new Page(Section.ORDERS, story.orderName());
        page.subtitle = facts.orderId();
        page.badge = Badge.of(visit, facts.status());
        page.actions.addAll(Buttons.order(visit, facts.order()));
        page.live = story.waits().stream()
                .anyMatch(wait -> wait.until() != null
                        && wait.until().isBefore(visit.now().plus(SOON)));
        page.notices.addAll(CallsForHelp.about(visit, facts, letters));
        addTables(visit, page, facts);
        page.main.add(timeline(visit, story));
        page.side.add(waits(visit, story));
        page.side.add(Panel.facts(visit, facts.order(), SUMMARY).titled(visit.say("order.summary")));
        if (!facts.payment().isMissingNode()) {
            page.side.add(Panel.facts(visit, facts.payment(), PAYMENT).titled(visit.say("order.payment")));
        }
        if (!facts.reservation().isMissingNode()) {
            page.side.add(Panel.facts(visit, facts.reservation(), RESERVATION).titled(visit.say("order.reservation")));
        }
        return page;
    }

    private static void addTables(Visit visit, Page page, OrderFacts facts) {
        JsonNode payment = facts.payment();
        List<JsonNode> lines = Stream.concat(
                        facts.order().path("items").valueStream(),
                        facts.order().path("fees").valueStream())
                .toList();
        // Order knows of a partial refund before Payment does.
        Stream<JsonNode> onTheirWay = facts.orderRefunds().stream()
                .filter(asked -> facts.refunds()
                        .noneMatch(known -> known.path("refundId").equals(asked.path("refundId"))));
        addTable(visit, page, "order.items", lines, ITEMS);
        addTable(
                visit,
                page,
                "order.attempts",
                payment.path("attempts").valueStream().toList(),
                ATTEMPTS);
        addTable(
                visit,
                page,
                "order.refunds",
                Stream.concat(facts.refunds(), onTheirWay).toList(),
                REFUNDS);
        addTable(visit, page, "order.money", payment.path("money").valueStream().toList(), MONEY);
    }

    private static void addTable(Visit visit, Page page, String title, List<JsonNode> rows, List<Column> columns) {
        if (!rows.isEmpty()) {
            page.main.add(Panel.table(visit, rows, columns, "empty.page").titled(visit.say(title)));
        }
    }

    private static Panel timeline(Visit visit, Explanation story) {
        return Panel.of(new Panel.Steps(story.timeline().stream()
                        .map(step -> new Panel.Step(
                                visit.words().time(step.at()),
                                visit.code(step.service()),
                                Cell.of(step.what()).noting(Objects.toString(step.by(), ""))))
                        .toList()))
                .titled(visit.say("order.timeline"));
    }

    private static Panel waits(Visit visit, Explanation story) {
        List<List<Cell>> rows = story.waits().stream()
                .map(wait -> List.of(Cell.of(visit.say("order.waitsFor", wait.waitsFor()))
                        .noting(
                                wait.until() == null
                                        ? ""
                                        : visit.say("order.until", visit.words().time(wait.until()), wait.then()))))
                .toList();
        return Panel.of(new Panel.Table(List.of(), rows, visit.say("order.atRest")))
                .titled(visit.say("order.waits"));
    }
}
