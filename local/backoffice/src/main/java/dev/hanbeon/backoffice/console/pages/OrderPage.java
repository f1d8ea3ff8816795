package dev.hanbeon.backoffice.console.pages;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.explain.Explanation;
import dev.hanbeon.backoffice.explain.Phrases;
import dev.hanbeon.backoffice.facts.RawFacts;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.ops.DeadLetterView;
import dev.hanbeon.contracts.json.Json;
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

    private static final List<TableColumn> SUMMARY = List.of(
            TableColumn.won("amount"),
            TableColumn.won("refundedAmount"),
            TableColumn.won("disputedAmount"),
            TableColumn.won("discountAmount"),
            TableColumn.won("taxFreeAmount"),
            TableColumn.of(
                    "coupons",
                    (visit, order) -> Cell.of(order.path("couponCodes")
                            .valueStream()
                            .map(JsonNode::asText)
                            .collect(Collectors.joining(", ")))),
            Columns.BUYER,
            TableColumn.id("merchantOrderId"),
            TableColumn.time("createdAt"),
            TableColumn.code("cancelReason"),
            TableColumn.text("shipment/carrier"),
            TableColumn.id("shipment/trackingNumber"));
    private static final List<TableColumn> PAYMENT = List.of(
            TableColumn.status(),
            TableColumn.text("method"),
            TableColumn.time("approvedAt"),
            TableColumn.time("payBy"),
            TableColumn.won("balance"),
            TableColumn.won("tossTaxFreeAmount"),
            TableColumn.number("attemptsOpened"),
            TableColumn.number("declines"));
    private static final List<TableColumn> RESERVATION = List.of(
            TableColumn.status(),
            TableColumn.of(
                    "offSale",
                    (visit, reservation) -> Cell.of(reservation
                            .path("offSale")
                            .valueStream()
                            .map(item -> item.path("sku").asText() + " × "
                                    + item.path("quantity").asText())
                            .collect(Collectors.joining(", ")))));
    private static final List<TableColumn> ITEMS = List.of(
            TableColumn.text("name").noting(TableColumn.id("sku")),
            TableColumn.number("quantity"),
            TableColumn.number("returnedQuantity"),
            TableColumn.won("unitPrice"),
            TableColumn.won("discountAmount"),
            TableColumn.won("amount"));
    private static final List<TableColumn> ATTEMPTS = List.of(
            TableColumn.id("tossOrderId").noting(TableColumn.id("paymentKey")),
            TableColumn.status(),
            Columns.TROUBLE,
            TableColumn.won("amount"),
            TableColumn.time("since"));
    private static final List<TableColumn> REFUNDS = List.of(
            TableColumn.id("refundId").noting(TableColumn.code("origin")),
            TableColumn.status(),
            Columns.TROUBLE,
            TableColumn.of(
                    "earlierFailures",
                    (visit, refund) -> Cell.of(refund.path("failures")
                                    .valueStream()
                                    .limit(Math.max(
                                            0, refund.path("failures").size() - (refund.has("failureCode") ? 1 : 0)))
                                    .map(failure -> failure.path("code").asText())
                                    .collect(Collectors.joining(", ")))
                            .styled("mono")),
            Columns.REFUND_AMOUNT,
            TableColumn.time("since"));
    private static final List<TableColumn> MONEY = List.of(
            Columns.MONEY_KIND,
            TableColumn.id("transactionKey").noting(TableColumn.id("refundId")),
            Columns.SIGNED_AMOUNT,
            TableColumn.time("at"));

    private OrderPage() {}

    public static ConsolePage show(Visit visit) {
        ApiConnection admin = visit.admin();
        RawFacts facts = RawFacts.read(admin, visit.id("orderId"));
        List<JsonNode> letters = admin.page(path("/admin/dead-letters?orderId={}", facts.orderId()), MOST_READ, null)
                .items();
        Explanation story = Explanation.of(
                facts.typed(),
                letters.stream().map(row -> Json.readOpenly(row, DeadLetterView.class)).toList(),
                new HanbeonClient(admin).orders().feedOf(facts.order().path("buyerId").asText()).page(MOST_READ, null).items().stream(),
                new Phrases(visit.words().language().locale(), visit.words()::won));

        ConsolePage page = new ConsolePage(MenuItem.ORDERS, story.orderName());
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

    private static void addTables(Visit visit, ConsolePage page, RawFacts facts) {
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

    private static void addTable(Visit visit, ConsolePage page, String title, List<JsonNode> rows, List<TableColumn> columns) {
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
